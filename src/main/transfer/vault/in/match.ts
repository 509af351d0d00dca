import type { Note, Owner } from '@shared/campaign/notes';
import type { NoteFate } from '@shared/files/vaults';
import { nameKey } from '@shared/markdown/references';
import { readOf } from '@main/campaign/kinds';
import type { Db } from '@main/storage/db';
import { lineageOf } from '@main/storage/revision';
import { table } from '@main/storage/table';
import { digestOf } from '../manifest';
import type { Vault } from './read';
import type { Item } from './tree';

interface Origin {
  id: number;
  noteId: number;
  vault: string;
  path: string;
  digest: string;
}

export const origins = table<Origin>('note_origin');

/** What the campaign already has of an item. */
export interface Match {
  fate: NoteFate;
  noteId?: number;
  origin?: Origin;
  /** Its file has another name or folder than when it last came in. */
  moved?: boolean;
  /** For a page of our own export: the character, world or session that it was written from. */
  owner?: Owner;
}

type Known = Pick<Note, 'id' | 'parentId' | 'title'> & { origin?: Origin };

/** A folder may have been renamed, or zipped under another name: it is then known by what it holds. */
function vaultNameOf(all: Origin[], name: string, items: Item[]): string {
  const keys = new Set(items.map(({ key }) => key));
  const vaults = Map.groupBy(all, ({ vault }) => vault);
  if (vaults.has(name)) return name;
  const alike = [...vaults].find(([, held]) => {
    const shared = held.filter(({ path }) => keys.has(path)).length;
    return shared > 1 && shared * 2 > Math.max(held.length, keys.size);
  });
  return alike?.[0] ?? name;
}

/** Pairs each item with the note that it is, by the surest sign first. No note is taken twice. */
export function matchItems(db: Db, vault: Vault, items: Item[]): { name: string; matches: Map<Item, Match> } {
  const all = origins.where(db, 'true');
  const home = vault.manifest?.lineage === lineageOf(db);
  // Our export holds the same files as the vault that they came from, and is not that vault.
  const name = home ? vault.name : vaultNameOf(all, vault.name, items);
  const originOf = new Map(all.map((origin) => [origin.noteId, origin]));
  const known = db
    .all<Known>('SELECT id, parentId, title FROM note ORDER BY id')
    .map((note): Known => ({ ...note, origin: originOf.get(note.id) }));
  const ours = known.filter(({ origin }) => origin?.vault === name);
  const matches = new Map<Item, Match>();
  const taken = new Set<number>();
  const digests = new Map<number, string>();

  function digestHere(id: number): string {
    const digest = digests.get(id) ?? digestOf(readOf(db, { kind: 'note', id }, 'text') ?? '');
    digests.set(id, digest);
    return digest;
  }

  /** `there` and `here` are the digests from when the two last agreed, if that is known. */
  function fateOf({ path, digest }: Item, id: number, there?: string, here = there): NoteFate {
    if (path === null || digest === there || digest === digestHere(id)) return 'same';
    return [here, digestOf('')].includes(digestHere(id)) ? 'update' : 'conflict';
  }

  /** Notes are looked up by `sign`, so that the cost stays in line with their number. */
  function pair(
    among: Known[],
    sign: (note: Known) => unknown,
    sought: (item: Item) => unknown,
    judge: (item: Item, note: Known) => Omit<Match, 'noteId' | 'origin'> | false,
  ): void {
    if (matches.size === items.length) return;
    const free = Map.groupBy(
      among.filter(({ id }) => !taken.has(id)),
      sign,
    );
    for (const item of items.filter((each) => !matches.has(each))) {
      const candidates = free.get(sought(item)) ?? [];
      for (const [at, note] of candidates.entries()) {
        const match = judge(item, note);
        if (!match) continue;
        matches.set(item, { ...match, noteId: note.id, origin: note.origin });
        taken.add(note.id);
        candidates.splice(at, 1);
        break;
      }
    }
  }

  // Exported from this very campaign.
  pair(
    home ? known : [],
    ({ id }) => id,
    ({ listed }) => listed?.kind === 'note' && listed.id,
    (item, { id, title, origin }) => {
      const { written, stored } = item.listed ?? {};
      // A copy of the campaign may have given that id to another note.
      if (title !== item.title && stored !== digestHere(id)) return false;
      const sinceThen = origin?.path === item.key && fateOf(item, id, origin.digest);
      return {
        fate:
          sinceThen && sinceThen !== 'conflict' && item.digest !== written
            ? sinceThen
            : fateOf(item, id, written, stored),
      };
    },
  );
  // Imported from the same place.
  pair(
    ours,
    ({ origin }) => origin?.path,
    ({ key }) => key,
    (item, { id, origin }) => ({ fate: fateOf(item, id, origin?.digest) }),
  );
  for (const item of items.filter((each) => home && !matches.has(each))) {
    const { kind = 'note', id = 0, written } = item.listed ?? {};
    if (kind === 'note' || readOf(db, { kind, id }, 'name') === undefined) continue;
    // What was added to such a page comes in as a note on its subject.
    matches.set(item, { fate: item.digest === written ? 'same' : 'add', owner: { kind, id } });
  }
  // The same text, moved or renamed in the vault.
  pair(
    name ? ours : [],
    ({ origin }) => origin?.digest,
    ({ text, digest }) => text.trim() && digest,
    () => ({ fate: 'same', moved: true }),
  );
  // The same title, in the same place or in a part of the vault that comes in by itself.
  pair(
    known,
    ({ title }) => nameKey(title),
    ({ title }) => nameKey(title) || null,
    (item, { id, parentId, origin }) => {
      const [now, then] = [`/${vault.name}/${item.key}`, `/${origin?.vault ?? ''}/${origin?.path ?? ''}`].map(
        (path) => path.replace('//', '/'),
      ) as [string, string];
      const partOf = origin && (now.endsWith(then) || then.endsWith(now));
      const movedWithin = item.path !== null && name !== '' && origin?.vault === name;
      const samePlace = parentId === (item.parent ? matches.get(item.parent)?.noteId : null);
      const sameText = item.text.trim() !== '' && [origin?.digest, digestHere(id)].includes(item.digest);
      if (sameText || (item.path === null && (partOf || samePlace))) return { fate: 'same' };
      if (!partOf && !movedWithin && !(samePlace && !origin)) return false;
      // The name alone is no proof that this is the same note, so it is not overwritten unasked.
      return { fate: fateOf(item, id), moved: movedWithin };
    },
  );
  for (const item of items) if (!matches.has(item)) matches.set(item, { fate: 'add' });
  return { name, matches };
}
