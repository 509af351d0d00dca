import { isUtf8 } from 'node:buffer';
import type { UnzipFileFilter, Unzipped } from 'fflate';
import { checkFileCount, checkMegabytes, isRead, type VaultFile } from '@shared/files/vaults';
import { refuse } from '@shared/problems';
import { startOf, type Source } from '@main/storage/spool';
import { unzip } from '../../unzip';
import type { Folder } from './folder';

/** Code page 850, from 128 up, which `TextDecoder` lacks. */
const dosLetters =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

/** For the names that do not say how they are written: macOS has them in UTF-8, and Windows as DOS did. */
function filenameDecoder(bytes: Uint8Array): string {
  if (isUtf8(bytes)) return Buffer.from(bytes).toString();
  return Array.from(bytes, (byte) => dosLetters[byte - 128] ?? String.fromCharCode(byte)).join('');
}

function unzipped(bytes: Uint8Array, filter: UnzipFileFilter): Unzipped {
  return unzip(bytes, { filter, filenameDecoder }, () => refuse('vault.badZip'));
}

/** Inflates nothing. */
export function listZip(bytes: Uint8Array): (VaultFile & { name: string })[] {
  const files = new Map<string, VaultFile & { name: string }>();
  unzipped(bytes, ({ name, originalSize }) => {
    // Some zips made on Windows have its backslashes.
    const path = name.replaceAll('\\', '/');
    // Of two entries with one name, the larger is counted, since either may be the one inflated.
    files.set(name, { name, path, size: Math.max(originalSize, files.get(name)?.size ?? 0) });
    checkFileCount(files.size);
    return false;
  });
  return [...files.values()];
}

/** In bytes. Each batch goes through the whole list of entries again. */
const batchSize = 8 * 2 ** 20;

export async function zipFolder(source: Source, fileName: string): Promise<Folder> {
  checkMegabytes(source.size);
  const bytes = await startOf(source, source.size);
  const files = listZip(bytes);
  return {
    name: fileName.replace(/\.zip$/i, ''),
    files,
    *contents() {
      const waiting = files.filter(({ path }) => isRead(path)).reverse();
      while (waiting.length > 0) {
        const batch = new Map<string, string>();
        for (let size = 0, file; size < batchSize && (file = waiting.pop()); size += file.size)
          batch.set(file.name, file.path);
        const inflated = unzipped(bytes, ({ name }) => batch.has(name));
        for (const [name, path] of batch) yield [path, inflated[name] ?? refuse('vault.badZip')];
      }
    },
  };
}
