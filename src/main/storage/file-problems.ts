import { Refusal, type Problem } from '@shared/problems';

const causes = [
  // SQLite has one code for a quota, a limit on a file's size and a write that the disk itself fails.
  // A backup gives it without its last word.
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR(_WRITE)?$)/, 'file.full'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_PERM)/, 'file.readOnly'],
  [/^EEXIST/, 'file.exists'],
  [/^(EBUSY|SQLITE_BUSY|SQLITE_LOCKED)/, 'file.busy'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'file.damaged'],
  [
    /^(ENOENT|ENOTDIR|ENAMETOOLONG|ELOOP|EISDIR|EIO|ENXIO|ENODEV|ESTALE|ERR_INVALID_ARG_VALUE|SQLITE_IOERR|SQLITE_CANTOPEN)/,
    'file.unreachable',
  ],
] as const;

export function systemCodeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** In a copy, the fault is then with the destination and not with the source. */
export function isWriteFailure(error: unknown): boolean {
  return /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|FSYNC|DIR_FSYNC|TRUNCATE))/.test(
    systemCodeOf(error),
  );
}

export function concerns({ details }: Problem, path: string): boolean {
  return details !== undefined && 'path' in details && details.path === path;
}

/** The system's or SQLite's complaint about a file, as a refusal that names the cause. Others are left as they are. */
export function blameFile(path: string, error: unknown): unknown {
  const code = causes.find(([pattern]) => pattern.test(systemCodeOf(error)))?.[1];
  return code ? new Refusal({ code, details: { path } }) : error;
}

export function withFile<Value>(path: string, use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    throw blameFile(path, error);
  }
}
