import { Refusal } from '@shared/problems';

const causes = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'file.full'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_PERM)/, 'file.readOnly'],
  [/^EEXIST/, 'file.exists'],
  [/^(EBUSY|SQLITE_BUSY|SQLITE_LOCKED)/, 'file.busy'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'file.damaged'],
  [/^(ENOENT|ENOTDIR|EISDIR|EIO|ENXIO|ENODEV|SQLITE_IOERR|SQLITE_CANTOPEN)/, 'file.unreachable'],
] as const;

/** Turns the system's or SQLite's complaint about a file into a refusal that names the cause. */
export function withFile<Value>(path: string, use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    const systemCode = error instanceof Error && 'code' in error ? String(error.code) : '';
    const code = causes.find(([pattern]) => pattern.test(systemCode))?.[1];
    throw code ? new Refusal({ code, details: { path } }) : error;
  }
}
