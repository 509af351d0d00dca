import type { Lang } from '../language/lang';
import { explain, refuse, type Problem } from '../problems';

export const vaultLimits = {
  notes: 20_000,
  /** Of any kind, pictures and what is left out included. */
  files: 100_000,
  /** Unzipped. */
  megabytes: 1024,
  /** An import is one undo step, which holds all its text. */
  textMegabytes: 100,
};

/** What our own export says of its files. Obsidian does not show it. */
export const manifestPath = '.paravent/vault.json';

/** A file of a vault. Its path is relative, with forward slashes. */
export interface VaultFile {
  path: string;
  size: number;
}

const toolFolder =
  /^(\.obsidian.*|\.trash|\.git|\.svn|\.hg|\.stversions|\.stfolder|\.dropbox\.cache|\.smart-env|node_modules|__MACOSX)$/i;
const systemFile = /^(\.|~\$|(thumbs\.db|desktop\.ini)$)/i;

/** What another program keeps for itself. It is not even looked into. */
export function isToolFolder(name: string): boolean {
  return toolFolder.test(name);
}

export type FileRole = 'text' | 'word' | 'picture' | 'manifest' | 'other' | 'ignored';

export function roleOf(path: string): FileRole {
  if (`/${path}`.endsWith(`/${manifestPath}`)) return 'manifest';
  const folders = path.split('/');
  const name = folders.pop();
  if (!name || systemFile.test(name) || folders.some(isToolFolder)) return 'ignored';
  if (/\.(md|markdown|txt)$/i.test(name)) return 'text';
  if (/\.docx$/i.test(name)) return 'word';
  return /\.(png|jpe?g|webp|gif)$/i.test(name) ? 'picture' : 'other';
}

function isNote(path: string): boolean {
  return ['text', 'word'].includes(roleOf(path));
}

export function isRead(path: string): boolean {
  return !['other', 'ignored'].includes(roleOf(path));
}

export function checkMegabytes(bytes: number): void {
  if (bytes > vaultLimits.megabytes * 2 ** 20) refuse('vault.tooBig');
}

export function checkFileCount(count: number): void {
  if (count > vaultLimits.files) refuse('vault.tooManyFiles', { limit: vaultLimits.files });
}

function checkNoteCount(count: number): void {
  if (count > vaultLimits.notes) refuse('vault.tooManyNotes', { limit: vaultLimits.notes });
}

/** From names and sizes alone, so that a refusal does not wait for the files. */
export function checkVault(files: VaultFile[]): void {
  checkFileCount(files.length);
  for (const { path } of files)
    if (/^(\/|[a-z]:\/)|(^|\/)\.\.(\/|$)/i.test(path)) refuse('vault.outside', { path });
  checkNoteCount(files.filter(({ path }) => isNote(path)).length);
  checkMegabytes(files.reduce((sum, { path, size }) => sum + (isRead(path) ? size : 0), 0));
}

/** What a file is brought in as. */
export const noteUses = ['note', 'character', 'world', 'skip'] as const;
export type NoteUse = (typeof noteUses)[number];

/** For a note whose text differs both here and in its file. */
export const conflictChoices = ['keep', 'replace', 'both'] as const;
export type ConflictChoice = (typeof conflictChoices)[number];

export type NoteFate = 'add' | 'update' | 'same' | 'conflict';

export interface FileProblem {
  path: string;
  problem: Problem;
}

export function explainFile({ path, problem }: FileProblem, lang: Lang): string {
  return explain(problem, lang).replace(
    /^./,
    (first) => `${path}${lang === 'fr' ? ' : ' : ': '}${first.toLowerCase()}`,
  );
}
