import { posix } from 'node:path';
import { z } from 'zod';
import type { Note } from '@shared/campaign/notes';
import { conflictChoices, noteUses, type NoteUse } from '@shared/files/vaults';
import { label } from '@shared/language/lang';
import { replaceRanges } from '@shared/markdown/code';
import { nameKey, referencesInBody, writeById } from '@shared/markdown/references';
import type { VaultCounts } from '@shared/messages/vaults';
import { becoming } from '@main/campaign/notes/becoming';
import { columnsOf, notes } from '@main/campaign/notes/notes';
import type { Context } from '@main/campaign/operation';
import type { Db } from '@main/storage/db';
import { digestOf } from '../manifest';
import { changesDeclared, declaredIn } from '../properties';
import { matchItems, origins, type Match } from './match';
import { pictureFinder, settlePictures } from './pictures';
import type { Vault } from './read';
import { itemsOf, type Item } from './tree';

export const vaultLabel = label('import of notes', 'l’import des notes');

export const vaultChoices = z.object({
  /** By path. */
  uses: z.record(z.string(), z.enum(noteUses)).default({}),
  conflicts: z.record(z.string(), z.enum(conflictChoices)).default({}),
  /** For the conflicts that are not listed. */
  edited: z.enum(conflictChoices).default('keep'),
});
export type VaultChoices = z.infer<typeof vaultChoices>;

/** The page that our export wrote of a character or a world becomes one again. */
export function usualUseOf({ listed }: Item, { fate, owner }: Match): NoteUse {
  const kind = fate === 'add' && !owner && listed?.kind;
  return kind === 'character' || kind === 'world' ? kind : 'note';
}

type Place = Pick<Note, 'parentId' | 'worldId' | 'sessionId' | 'characterId'>;

const top: Place = { parentId: null, ...columnsOf(null) };

function isWithin(db: Db, id: number | null, outerId: number): boolean {
  return id !== null && (id === outerId || isWithin(db, notes.get(db, id).parentId, outerId));
}

/** Our export gives a namesake's file another name. The note gets its title back, so links to it have to go by id. */
function pinLinks(db: Db, ids: Map<Item, number>, written: Item[]): void {
  const renamed = new Map<string, number>();
  for (const [{ listed, path, title }, id] of ids) {
    const key = nameKey(posix.parse(path ?? '').name);
    if (listed && key !== nameKey(title)) renamed.set(key, id);
  }
  for (const item of renamed.size > 0 ? written : []) {
    const { text } = item;
    const links = referencesInBody(text).flatMap((link) => {
      const id = !link.target && renamed.get(nameKey(link.name));
      return id ? [{ ...link, id }] : [];
    });
    const pinned = replaceRanges(text, links, (link) => writeById(link, { kind: 'note', id: link.id }));
    if (pinned !== text) notes.update(db, ids.get(item) ?? 0, { text: pinned });
  }
}

/** Writes what was read. Notes are matched here, so that one edited since the preview is not overwritten either. */
export function settleVault(context: Context, vault: Vault, choices: VaultChoices): VaultCounts {
  const { db } = context;
  const items = itemsOf(vault);
  const { name, matches } = matchItems(db, vault, items);
  const counts = {
    added: 0,
    updated: 0,
    unchanged: 0,
    kept: 0,
    folders: 0,
    pictures: 0,
    characters: 0,
    worlds: 0,
  };
  counts.pictures = settlePictures(db, vault, name);
  const become = becoming(context, pictureFinder(vault));
  const ids = new Map<Item, number>();
  const written: Item[] = [];
  const matchOf = (item: Item): Match => matches.get(item) ?? { fate: 'add' };

  function remember(item: Item, noteId: number, { origin }: Partial<Match> = {}): void {
    // An export says nothing of the first vault's file, whose old text would pass for a new one.
    if (item.listed && origin && origin.vault !== name) return;
    // A part of a vault that comes in by itself still belongs to the whole.
    const place = origin && origin.vault !== name ? {} : { vault: name, path: item.key };
    if (!origin) origins.insert(db, { noteId, ...place, digest: item.digest });
    else origins.update(db, origin.id, { ...place, digest: item.path === null ? undefined : item.digest });
  }

  function add(item: Item, text: string, place: Place): number {
    const { id } = notes.insert(db, {
      ...place,
      ...declaredIn(text),
      title: item.title,
      text,
      position: item.listed?.position,
    });
    remember({ ...item, ...(text === '' && { digest: digestOf('') }) }, id);
    ids.set(item, id);
    return id;
  }

  /** A folder is only made once something goes into it. */
  function placeIn(folder: Item | null): Place {
    if (!folder) return top;
    const { owner, noteId } = matchOf(folder);
    if (owner) return { parentId: null, ...columnsOf(owner) };
    let id = ids.get(folder) ?? noteId;
    if (id === undefined) {
      id = add(folder, '', placeIn(folder.parent));
      counts.folders++;
    }
    const { worldId, sessionId, characterId } = notes.get(db, id);
    // What our export wrote beside a page was on its subject, and not nested in it.
    const onSubject = folder.listed && folder.listed.kind !== 'note' && (worldId ?? characterId);
    return { parentId: onSubject ? null : id, worldId, sessionId, characterId };
  }

  /** Unless the GM has since given it another title, or filed it on someone. */
  function follow(item: Item, id: number, { origin }: Match): void {
    const note = notes.get(db, id);
    const title = note.title === posix.basename(origin?.path ?? '') ? item.title : undefined;
    const { parentId, ...owner } = placeIn(item.parent);
    const sameOwner = Object.entries(owner).every(([column, value]) => note[column as keyof Note] === value);
    notes.update(db, id, { title, ...(sameOwner && !isWithin(db, parentId, id) && { parentId }) });
  }

  /** Gives the note that now stands for this file, if any. */
  function take(item: Item, path: string, becomes: boolean): number | undefined {
    const match = matchOf(item);
    const { fate, noteId, origin, moved, owner } = match;
    const choice = fate === 'conflict' ? (choices.conflicts[path] ?? choices.edited) : null;
    if (fate === 'add' || choice === 'both') {
      if (origin) origins.delete(db, origin.id);
      counts.added++;
      written.push(item);
      return add(item, item.text, becomes && item.listed ? top : placeIn(owner ? item : item.parent));
    }
    const changes = fate === 'update' || choice === 'replace';
    counts[choice === 'keep' ? 'kept' : changes || moved ? 'updated' : 'unchanged']++;
    if (noteId === undefined || choice === 'keep') return noteId;
    ids.set(item, noteId);
    if (changes) {
      notes.update(db, noteId, {
        text: item.text,
        ...changesDeclared(notes.get(db, noteId).text, item.text),
      });
      written.push(item);
    }
    if (moved) follow(item, noteId, match);
    // An export that comes back untouched says nothing new of where its notes came from.
    if (changes || moved || !item.listed) remember(item, noteId, match);
    return noteId;
  }

  for (const item of items) {
    const { path } = item;
    const use = path === null ? 'skip' : (choices.uses[path] ?? usualUseOf(item, matchOf(item)));
    if (path === null || use === 'skip') continue;
    const id = take(item, path, use !== 'note');
    if (id !== undefined && use !== 'note' && become(notes.get(db, id), use).made) counts[`${use}s`]++;
  }
  pinLinks(db, ids, written);
  context.step.subject = vault.name || (items[0]?.title ?? '');
  return counts;
}
