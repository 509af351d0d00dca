import { posix } from 'node:path';
import { nameKey, type Reference } from '@shared/markdown/references';
import { addToLibrary, library } from '@main/campaign/pictures/library';
import type { Db } from '@main/storage/db';
import { picturesInUse } from '@main/storage/pictures';
import { lineageOf } from '@main/storage/revision';
import { table } from '@main/storage/table';
import type { Vault } from './read';

const origins = table<{ id: number; pictureId: number; vault: string; path: string; digest: string }>(
  'picture_origin',
);

/** Puts a vault's pictures in the campaign's library, and counts those that are new or have changed. */
export function settlePictures(db: Db, { pictures, manifest }: Vault, vault: string): number {
  const before = new Map(origins.where(db, 'vault = ?', vault).map((origin) => [origin.path, origin]));
  const held = new Set(library.where(db, 'true').map(({ name, hash }) => `${hash} ${nameKey(name)}`));
  // Our export may have given them other names.
  const exported = manifest?.lineage === lineageOf(db) ? picturesInUse(db) : undefined;
  let count = 0;
  for (const { path, hash } of pictures) {
    const { dir: folder, base: name } = posix.parse(path);
    const [origin, digest] = [before.get(path), hash.slice(0, 32)];
    if (origin ? origin.digest === digest : exported?.has(hash) || held.has(`${hash} ${nameKey(name)}`))
      continue;
    count++;
    if (origin && library.get(db, origin.pictureId).hash.startsWith(origin.digest)) {
      // It keeps its name, its world and its pins.
      library.update(db, origin.pictureId, { hash });
      origins.update(db, origin.id, { digest });
      continue;
    }
    if (origin) origins.delete(db, origin.id);
    const { id } = addToLibrary(db, { name, hash, folder, worldId: null });
    if (!origins.find(db, 'pictureId = ?', id)) origins.insert(db, { pictureId: id, vault, path, digest });
  }
  return count;
}

/** Finds the hash of the picture that a link names. The campaign's index only learns of them once the import is over. */
export function pictureFinder({ pictures }: Vault): (link: Reference) => string | undefined {
  const named = Map.groupBy(pictures, ({ path }) => nameKey(posix.basename(path)));
  return ({ name, folders }) => {
    const namesakes = named.get(nameKey(name)) ?? [];
    const inFolder = namesakes.find(({ path }) => posix.basename(posix.dirname(path)) === folders.at(-1));
    return (inFolder ?? namesakes[0])?.hash;
  };
}
