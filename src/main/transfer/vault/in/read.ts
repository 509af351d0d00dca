import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { deepestNote, longestNote } from '@shared/campaign/notes';
import { checkVault, roleOf, vaultLimits, type FileProblem } from '@shared/files/vaults';
import { outsideCode } from '@shared/markdown/code';
import { attempt, refuse, Refusal } from '@shared/problems';
import { compareTitles } from '@main/campaign/notes/tree';
import { pictureOf } from '@main/campaign/pictures/files';
import { hashOf, type Picture } from '@main/storage/pictures';
import { decodeLines, parseJson } from '../../import/decode';
import type { Progress } from '../../job';
import { manifest, type Manifest } from '../manifest';
import type { Folder } from './folder';

export interface ReadNote {
  path: string;
  text: string;
}

export interface ReadPicture {
  path: string;
  hash: string;
}

/** All of a vault but its pictures' bytes. Paths are within it. */
export interface Vault {
  name: string;
  notes: ReadNote[];
  pictures: ReadPicture[];
  manifest?: Manifest;
  leftOut: FileProblem[];
  /** On files that do come in. */
  remarks: FileProblem[];
}

const pluginBlock =
  /^[ \t>]*(?:`{3,}|~{3,}) *(dataview(?:js)?|tasks|query|base|statblock|encounter[\w-]*|leaflet|mermaid|button|meta-bind[\w-]*|chronos|timeline|calendarium|ad-\w+)\b/gim;
const findWebPictures = outsideCode(String.raw`!\[[^\]\n]{0,1000}\]\(<?https?:`);

function remarksOn({ path, text }: ReadNote): FileProblem[] {
  const names = new Set(Array.from(text.matchAll(pluginBlock), ([, name = '']) => name.toLowerCase()));
  if (/<%[*_-]?\s*(tp\.|await|const|let)/.test(text)) names.add('Templater');
  if (/`\$?= ?(this|dv)\./.test(text)) names.add('dataview');
  const remarks: FileProblem[] = [];
  if (names.size > 0)
    remarks.push({ path, problem: { code: 'vault.notRun', details: { names: [...names] } } });
  if (text.includes('![') && findWebPictures(text).length > 0)
    remarks.push({ path, problem: { code: 'vault.notFetched' } });
  return remarks;
}

/** The one folder that holds everything, if there is one, is the vault itself. */
function topFolderOf(paths: string[]): string {
  const [top = '', ...others] = new Set(paths.map((path) => /^[^/]+\//.exec(path)?.[0] ?? ''));
  return others.length === 0 ? top : '';
}

function textOf(bytes: Uint8Array): string {
  if (bytes.length > 4 * longestNote) refuse('vault.tooLong', { limit: longestNote });
  // Only UTF-16 has zeros, and it begins with its mark. Any other bytes would pass for some encoding.
  if (bytes.subarray(0, 100).includes(0) && (bytes[0] ?? 0) < 0xfe) refuse('vault.notText');
  // Nearly every note is in UTF-8, and the detector would take a quarter of the import's time to say so.
  const decoded = attempt(() => decodeLines(bytes, isUtf8(bytes) ? 'utf-8' : undefined));
  // A tool that adds front matter leaves the file's byte order mark before its first heading.
  return decoded.ok ? decoded.value.replaceAll('\ufeff', '') : refuse('vault.notText');
}

/** Reads every file once. `keep` gets each picture as it goes by. */
export async function readVault(
  folder: Folder,
  progress: Progress,
  keep?: (picture: Picture, hash: string) => void,
): Promise<Vault> {
  checkVault(folder.files);
  const tidy = (path: string): string => posix.normalize(path).normalize('NFC');
  const files = folder.files.filter(({ path }) => roleOf(path) !== 'ignored');
  const top = topFolderOf(files.map(({ path }) => tidy(path)));
  const within = (path: string): string => tidy(path).slice(top.length);
  const name = top.slice(0, -1) || folder.name;
  const vault: Vault = { name, notes: [], pictures: [], leftOut: [...(folder.leftOut ?? [])], remarks: [] };
  for (const { path } of files.filter((file) => roleOf(file.path) === 'other'))
    vault.leftOut.push({ path: within(path), problem: { code: 'vault.otherKind' } });
  let characters = 0;

  function addNote(path: string, text: string): void {
    if (text.length > longestNote) refuse('vault.tooLong', { limit: longestNote });
    if (/^excalidraw-plugin: \w/m.test(text.slice(0, 500))) refuse('vault.drawing');
    if (path.split('/').length > deepestNote) refuse('note.tooDeep', { most: deepestNote });
    characters += text.length;
    vault.notes.push({ path, text });
    vault.remarks.push(...remarksOn({ path, text }));
  }

  async function take(path: string, bytes: Uint8Array, role = roleOf(path)): Promise<void> {
    let picture: Picture | undefined;
    try {
      if (role === 'text') addNote(path, textOf(bytes));
      else if (role === 'picture') picture = pictureOf(bytes);
      else if (role === 'manifest')
        vault.manifest ??= manifest.safeParse(parseJson(Buffer.from(bytes).toString())).data;
      else {
        const { dir, name: title } = posix.parse(path);
        const { text, pictures } = await (await import('./word')).readWord(bytes, title);
        addNote(path, text);
        for (const [named, held] of pictures) await take(posix.join(dir, named), held, 'picture');
      }
    } catch (error) {
      // A file that cannot be read is left out, but trouble with the campaign's own file ends the import.
      if (!(error instanceof Refusal) || /^(file|operation)\./.test(error.problem.code)) throw error;
      vault.leftOut.push({ path, problem: error.problem });
    }
    if (!picture) return;
    const hash = hashOf(picture.bytes);
    vault.pictures.push({ path, hash });
    keep?.(picture, hash);
  }

  const seen = new Set<string>();
  for await (const [given, bytes] of folder.contents()) {
    const path = within(given);
    if (seen.has(path)) continue;
    seen.add(path);
    if (bytes instanceof Uint8Array) await take(path, bytes);
    else vault.leftOut.push({ path, problem: bytes });
    const limit = vaultLimits.textMegabytes;
    if (characters > limit * 2 ** 20) refuse('vault.tooMuchText', { limit });
    await progress(seen.size, files.length);
  }
  if (vault.notes.length + vault.pictures.length + vault.leftOut.length === 0) refuse('vault.empty');
  // The same vault then gives the same notes, whatever order its files came in.
  for (const list of [vault.notes, vault.pictures, vault.leftOut, vault.remarks])
    list.sort((a, b) => compareTitles(a.path, b.path));
  return vault;
}
