import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { explainFile, isRead, type ConflictChoice, type FileProblem } from '@shared/files/vaults';
import type { Lang } from '@shared/language/lang';
import { vaultMessages } from '@shared/messages/vaults';
import { explain, refuse } from '@shared/problems';
import { withFile } from '@main/storage/file-problems';
import { withSource } from '@main/storage/spool';
import { diskFolder, type Folder } from '@main/transfer/vault/in/folder';
import { importVault, type Importing } from '@main/transfer/vault/in/import-vault';
import { previewVault } from '@main/transfer/vault/in/preview';
import { readVault } from '@main/transfer/vault/in/read';
import { zipFolder } from '@main/transfer/vault/in/zip';
import { print, printNotice } from './output';

export interface NoteOptions {
  notes?: true;
  edited: ConflictChoice;
  json?: true;
}

function isFolder(path: string): boolean {
  return withFile(path, () => statSync(path, { throwIfNoEntry: false }))?.isDirectory() ?? false;
}

/** One text file may be a table of characters, so it takes `--notes`. */
export function holdsNotes(path: string, { notes }: NoteOptions): boolean {
  return notes ?? (/\.(zip|docx)$/i.test(path) || isFolder(path));
}

async function folderAt(path: string): Promise<Folder> {
  if (isFolder(path)) return diskFolder(path);
  return withSource(path, async (source) => {
    if (/\.zip$/i.test(path)) return zipFolder(source, basename(path));
    return isRead(basename(path)) ? diskFolder(dirname(path), basename(path)) : refuse('vault.empty');
  });
}

/** With no campaign, only says what would come. */
export async function importNotes(
  path: string,
  into: Importing | null,
  { edited, json }: NoteOptions,
  lang: Lang,
): Promise<void> {
  const t = vaultMessages[lang];
  const progress = (): Promise<void> => Promise.resolve();
  const folder = await folderAt(path);
  const { notes, pictures, leftOut, remarks, missing } = await previewVault(
    into?.db ?? null,
    await readVault(folder, progress),
    progress,
  );
  const isEmpty = notes.length + pictures === 0;
  if (isEmpty) process.exitCode = 1;
  const counts =
    into && !isEmpty ? await importVault(into, folder, { uses: {}, conflicts: {}, edited }) : null;

  if (json) {
    const worded = (problems: FileProblem[]): object[] =>
      problems.map(({ path, problem }) => ({ path, code: problem.code, message: explain(problem, lang) }));
    const listed = notes.map(({ path, fate }) => ({ path, fate }));
    print(
      JSON.stringify({
        notes: listed,
        pictures,
        problems: worded(leftOut),
        remarks: worded(remarks),
        missing,
        counts,
      }),
    );
    return;
  }
  for (const note of notes) print(note.path);
  for (const problem of [...leftOut, ...remarks]) printNotice(explainFile(problem, lang));
  if (missing.length > 0) printNotice(t.missing(missing));
  for (const note of notes)
    if (note.fate === 'conflict' && edited === 'keep') printNotice(t.conflict(note.path));
  if (counts) printNotice(t.counts(counts));
}
