import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { isRead } from '@shared/files/vaults';
import type { Input } from '@main/api';
import { startWithCampaign } from './app';

export type Files = Record<string, string | Uint8Array>;

export const sampleVault = join(import.meta.dirname, 'samples', 'vault');

export function filesUnder(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    paths.map((path) => [relative(join(folder, '..'), path).replaceAll('\\', '/'), readFileSync(path)]),
  );
}

const bytesOf = (contents: string | Uint8Array) =>
  typeof contents === 'string' ? strToU8(contents) : contents;

export function zipOf(files: Files) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, contents]) => [path, bytesOf(contents)])),
  );
}

/** A campaign, and a window's way of bringing notes in and out. Bytes stand for a zip. */
export async function startWithVaults() {
  const started = await startWithCampaign();
  const { call } = started;

  async function sent(given: Files | Uint8Array) {
    const upload = await call('upload.begin');
    const add = (bytes: Uint8Array) =>
      call('upload.add', { upload, base64: Buffer.from(bytes).toString('base64') });
    if (given instanceof Uint8Array) {
      await add(given);
      return { upload, fileName: 'Notes.zip' };
    }
    await add(
      Buffer.concat(
        Object.entries(given).flatMap(([path, contents]) => (isRead(path) ? [bytesOf(contents)] : [])),
      ),
    );
    return {
      upload,
      files: Object.entries(given).map(([path, contents]) => ({ path, size: bytesOf(contents).length })),
    };
  }

  /** By the titles that lead to each, as `People/Le Passeur`. */
  function notes() {
    const all = started.rows().note;
    const pathOf = (note): string =>
      (note.parentId ? `${pathOf(all.find(({ id }) => id === note.parentId))}/` : '') + note.title;
    return Object.fromEntries(all.map((note) => [pathOf(note), note]));
  }

  return {
    ...started,
    sent,
    notes,
    html: async (path: string) => (await call('note.get', { id: notes()[path].id }))!.note.html,
    preview: async (given: Files | Uint8Array) => call('vault.preview', await sent(given)),
    bring: async (given: Files | Uint8Array, choices: Partial<Input<'vault.import'>> = {}) =>
      call('vault.import', { ...(await sent(given)), ...choices }),
    async exported(players = false) {
      await call('vault.export', { players, lang: 'en' });
      const zip = await started.downloaded();
      const files = Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]);
      return { zip, files: Object.fromEntries(files) as Record<string, string> };
    },
  };
}
