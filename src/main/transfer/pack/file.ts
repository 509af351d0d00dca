import { zipSync, type Zippable } from 'fflate';
import { packExtension, packLimits } from '@shared/files/packs';
import type { Lang } from '@shared/language/lang';
import { packMessages } from '@shared/messages/packs';
import { attempt, refuse } from '@shared/problems';
import { pictureOf } from '@main/campaign/pictures/files';
import type { OutgoingFile } from '@main/host';
import type { Db } from '@main/storage/db';
import { findPicture, hashOf, type Picture } from '@main/storage/pictures';
import { startOf, type Source } from '@main/storage/spool';
import { cutToBytes, fileNameOf } from '../file-name';
import { parseJson } from '../import/decode';
import type { Progress } from '../job';
import { unzip } from '../unzip';
import { checkedPack, damaged } from './check';
import { hashesIn, header, packFormat, packVersion, type Pack } from './format';

// A pack is a zip: a header, the world as JSON, and each picture under its hash.

const headerPath = 'pack.json';
const worldPath = 'world.json';
const longestHeader = 10_000;

function picturePath(hash: string): string {
  return `pictures/${hash}`;
}

function checkSize(bytes: number, text = 0): void {
  const { megabytes, textMegabytes } = packLimits;
  if (text > textMegabytes * 2 ** 20) refuse('pack.tooMuchText', { limit: textMegabytes });
  if (bytes > megabytes * 2 ** 20) refuse('pack.tooBig', { limit: megabytes });
}

/** It refuses to write what could not be read. */
export function packFile(db: Db, pack: Pack, lang: Lang): OutgoingFile & { bytes: Uint8Array } {
  const world = Buffer.from(JSON.stringify(checkedPack(pack), null, 1));
  const head = Buffer.from(
    JSON.stringify({ format: packFormat, version: packVersion, sha256: hashOf(world) }),
  );
  const files: Zippable = { [headerPath]: head, [worldPath]: world };
  let size = head.length + world.length;
  checkSize(size, world.length);
  for (const hash of hashesIn(pack)) {
    const { bytes } = findPicture(db, hash) ?? refuse('row.missing');
    checkSize((size += bytes.length));
    // A picture is compressed already.
    files[picturePath(hash)] = [bytes, { level: 0 }];
  }
  const bytes = zipSync(files);
  checkSize(bytes.length);
  const title = `${cutToBytes(pack.world.name, 100)} - ${packMessages[lang].edition(pack.secrets)}`;
  return { name: fileNameOf(title, packExtension), mime: 'application/octet-stream', bytes };
}

export interface ReadPack {
  pack: Pack;
  pictures: Picture[];
}

function jsonIn(bytes: Uint8Array | undefined): unknown {
  const read = attempt(() => parseJson(Buffer.from(bytes ?? []).toString()));
  return read.ok ? read.value : undefined;
}

/** Checks all of it, and touches no campaign. */
export async function readPack(source: Source, progress: Progress): Promise<ReadPack> {
  checkSize(source.size);
  const bytes = await startOf(source, source.size);
  const notAPack = (): never => refuse('pack.notAPack');
  let [size, text, headers] = [0, 0, 0];
  const first = unzip(
    bytes,
    {
      filter: ({ name, originalSize, size: stored }) => {
        const length = Math.max(originalSize, stored);
        size += length;
        if (name === worldPath) text += length;
        return name === headerPath && length <= longestHeader && headers++ === 0;
      },
    },
    notAPack,
  );
  // The version comes before all else, which a newer Paravent may have changed.
  const { version, sha256 } = header.safeParse(jsonIn(first[headerPath])).data ?? notAPack();
  if (version > packVersion) refuse('pack.newer');
  checkSize(size, text);

  const files = unzip(
    bytes,
    { filter: ({ name }) => name === worldPath || name.startsWith(picturePath('')) },
    () => damaged('zip'),
  );
  const world = files[worldPath];
  if (!world || hashOf(world) !== sha256) damaged(worldPath);
  const pack = checkedPack(jsonIn(world));
  const hashes = hashesIn(pack);
  const pictures: Picture[] = [];
  for (const hash of hashes) {
    await progress(pictures.length, hashes.size);
    const held = files[picturePath(hash)];
    const picture = held && hashOf(held) === hash ? attempt(() => pictureOf(held)) : null;
    pictures.push(picture?.ok ? picture.value : damaged(picturePath(hash.slice(0, 8))));
  }
  return { pack, pictures };
}
