import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative, sep } from 'node:path';
import {
  checkFileCount,
  isRead,
  isToolFolder,
  roleOf,
  type FileProblem,
  type VaultFile,
} from '@shared/files/vaults';
import { attempt, refuse, type Problem } from '@shared/problems';
import { withFile } from '@main/storage/file-problems';
import type { Source } from '@main/storage/spool';

type Content = [path: string, bytes: Uint8Array | Problem];

/** The files to import, wherever they are: on the disk, in a zip, or sent by a window. */
export interface Folder {
  name: string;
  files: VaultFile[];
  /** What could not even be listed as a file. */
  leftOut?: FileProblem[];
  /** One at a time, since all of them may not fit in memory. */
  contents(): Iterable<Content> | AsyncIterable<Content>;
}

function leadsOut(root: string, link: string): boolean {
  const real = attempt(() => withFile(link, () => realpathSync(link)));
  const way = real.ok ? relative(realpathSync(root), real.value) : '';
  return way.split(sep)[0] === '..' || isAbsolute(way);
}

/** All that is under `root`, or only the file `only` in it. */
export function diskFolder(root: string, only?: string): Folder {
  const files: VaultFile[] = [];
  const leftOut: FileProblem[] = [];

  function add(path: string): void {
    checkFileCount(files.push({ path, size: statSync(join(root, path)).size }));
  }

  function walk(folder: string): void {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (isToolFolder(entry.name)) continue;
      if (entry.isDirectory()) walk(`${path}/`);
      else if (entry.isFile()) add(path);
      else if (!entry.isSymbolicLink() || roleOf(path) === 'ignored') continue;
      else if (leadsOut(root, join(root, path))) refuse('vault.outside', { path });
      else leftOut.push({ path, problem: { code: 'vault.shortcut' } });
    }
  }

  withFile(root, () => (only ? add(only) : walk('')));
  // As when it is dropped on the window, the paths begin with the folder's own name.
  const prefix = only ? '' : `${basename(root) || 'Notes'}/`;
  return {
    name: '',
    files: files.map(({ path, size }) => ({ path: prefix + path, size })),
    leftOut,
    *contents() {
      for (const { path } of files.filter((file) => isRead(file.path))) {
        const read = attempt(() => withFile(path, () => readFileSync(join(root, path))));
        yield [prefix + path, read.ok ? read.value : read.problem];
      }
    },
  };
}

/** A window sends the files that can be read end to end, as one upload. */
export function sentFolder(source: Source, files: VaultFile[]): Folder {
  const sent = files.filter(({ path }) => isRead(path));
  if (sent.reduce((sum, { size }) => sum + size, 0) !== source.size) refuse('upload.gone');
  return {
    name: '',
    files,
    async *contents() {
      const chunks = (async function* () {
        yield* source.chunks();
      })();
      let rest: Uint8Array = new Uint8Array();
      for (const { path, size } of sent) {
        const pieces: Uint8Array[] = [];
        for (let left = size; left > 0;) {
          if (rest.length === 0) rest = (await chunks.next()).value ?? refuse('upload.gone');
          const piece = rest.subarray(0, left);
          pieces.push(piece);
          rest = rest.subarray(piece.length);
          left -= piece.length;
        }
        yield [path, Buffer.concat(pieces)];
      }
    },
  };
}
