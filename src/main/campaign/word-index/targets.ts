import { linkKinds, type Target } from '@shared/campaign/kinds';
import { nameKey, type Reference } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { readOf } from '../kinds';
import { thingsWith } from './names';
import { makeSearchable } from './upkeep';

/** The titles of the notes that a note is nested in, the outermost first. */
export function foldersOf(db: Db, noteId: number): string[] {
  return db
    .all<{ title: string }>(
      `WITH RECURSIVE above (id, depth) AS (
         SELECT parentId, 1 FROM note WHERE id = ?
         UNION ALL SELECT parentId, depth + 1 FROM above JOIN note USING (id) WHERE depth < 100
       ) SELECT title FROM above JOIN note USING (id) ORDER BY depth DESC`,
      noteId,
    )
    .map(({ title }) => title);
}

function foldersAround(db: Db, { kind, id }: Target): string[] {
  if (kind === 'note') return foldersOf(db, id);
  const picture = db.get<{ folder: string }>('SELECT folder FROM library_picture WHERE id = ?', id);
  return picture?.folder.split('/').filter(Boolean) ?? [];
}

function inCommon(first: string[], second: string[]): number {
  const differs = first.findIndex((key, index) => key !== second[index]);
  return differs < 0 ? first.length : differs;
}

/** Of several notes or pictures with one name, the one in the folders that were written, or else the nearest to `fromId`. */
function likeliest(
  db: Db,
  namesakes: Target[],
  { name, folders }: Reference,
  fromId = 0,
): Target | undefined {
  if (namesakes.length < 2) return namesakes[0];
  // A note that holds others stands for a folder, and its file is inside that folder.
  const holder = db.get<{ title: string }>(
    'SELECT title FROM note WHERE id = (SELECT parentId FROM note WHERE parentId = ?)',
    fromId,
  );
  const here = [...foldersOf(db, fromId), ...(holder ? [holder.title] : [])].map(nameKey);
  const ups = folders.filter((folder) => folder === '..').length;
  const named = folders.filter((folder) => !/^\.\.?$/.test(folder)).map(nameKey);
  const relative = [...here.slice(0, here.length - ups), ...named].join('/');
  const rated = namesakes.map((target) => {
    const isFolder = target.kind === 'note' && db.has('SELECT 1 FROM note WHERE parentId = ?', target.id);
    const around = foldersAround(db, target).map(nameKey);
    const inside = [...around, nameKey(name)];
    const own = isFolder && [relative, named.join('/')].includes(inside.join('/')) ? inside : around;
    // A bare folder is seldom what a link means.
    if (isFolder && own === around && db.has("SELECT 1 FROM note WHERE id = ? AND text = ''", target.id))
      return { target, fit: -1 };
    const exact = [relative, named.join('/')].indexOf(own.join('/'));
    const fit = (exact < 0 ? 0 : 2 - exact) * 1e4 + inCommon(named.toReversed(), own.toReversed()) * 100;
    return { target, fit: fit + inCommon(here, own) };
  });
  return rated.reduce((best, one) => (one.fit > best.fit ? one : best)).target;
}

/**
 * What a reference in the note `fromId` leads to, or null. A name comes before an alias. A bare name means a character
 * before a note; with a folder, a heading or a `!`, it means a note first, then a picture.
 */
export function targetOf(db: Db, reference: Reference, fromId?: number): Target | null {
  const { target, name, folders, heading, embed } = reference;
  if (target) return readOf(db, target, 'name') === undefined ? null : target;
  if (!name) return fromId === undefined ? null : { kind: 'note', id: fromId };
  makeSearchable(db);
  const order = embed || heading || folders.length > 0 ? ['note', 'picture', ...linkKinds] : linkKinds;
  for (const role of ['name', 'alias'] as const) {
    const found = thingsWith(db, role, name) as Target[];
    const kind = order.find((each) => found.some((one) => one.kind === each));
    const namesakes = found.filter((one) => one.kind === kind);
    const one =
      kind === 'note' || kind === 'picture' ? likeliest(db, namesakes, reference, fromId) : namesakes.at(-1);
    if (one) return one;
  }
  return null;
}
