import { checkFileCount, checkMegabytes, checkVault, isRead, isToolFolder } from '@shared/files/vaults';
import { problemOf, Refusal, type Attempt } from '@shared/problems';
import type { Input } from '@main/api';
import { uploadFile } from '../app/files/upload';

/** What was picked, or dropped: a folder is only to be had as an entry. */
export type Chosen = (File | FileSystemEntry)[];

export type VaultSource = Input<'vault.preview'>;

async function filesOf(chosen: Chosen): Promise<Map<string, File>> {
  const files = new Map<string, File>();

  async function add(item: Chosen[number]): Promise<void> {
    if (item instanceof File) files.set(item.webkitRelativePath || item.name, item);
    else if (item.isFile) {
      const file = await new Promise<File>((give, fail) => (item as FileSystemFileEntry).file(give, fail));
      files.set(item.fullPath.slice(1), file);
    } else if (!isToolFolder(item.name)) {
      const reader = (item as FileSystemDirectoryEntry).createReader();
      // A reader gives a hundred entries at a time.
      for (let more = true; more;) {
        const entries = await new Promise<FileSystemEntry[]>((give, fail) => reader.readEntries(give, fail));
        await Promise.all(entries.map(add));
        more = entries.length > 0;
      }
    }
    checkFileCount(files.size);
  }

  for (const item of chosen) await add(item);
  return files;
}

/** Sends the files once, however often they are read. What is over the limits is refused before any leaves. */
export async function sendVault(
  chosen: Chosen,
  goOn: (share: number) => boolean,
): Promise<Attempt<VaultSource>> {
  async function sent(blob: Blob, rest: Omit<VaultSource, 'upload'>): Promise<Attempt<VaultSource>> {
    const upload = await uploadFile(blob, (bytes) => goOn(bytes / (blob.size || 1)));
    return upload.ok ? { ok: true, value: { ...rest, upload: upload.value } } : upload;
  }

  try {
    const all = [...(await filesOf(chosen))];
    const [path = '', only] = all.length === 1 ? (all[0] ?? []) : [];
    if (only && /\.zip$/i.test(path)) {
      checkMegabytes(only.size);
      return await sent(only, { fileName: only.name });
    }
    const files = all.map(([path, { size }]) => ({ path, size }));
    checkVault(files);
    return await sent(new Blob(all.flatMap(([path, file]) => (isRead(path) ? file : []))), { files });
  } catch (error) {
    return { ok: false, problem: error instanceof Refusal ? problemOf(error) : { code: 'vault.unreadable' } };
  }
}
