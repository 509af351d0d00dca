import { posix } from 'node:path';
import { addressOf } from '@shared/campaign/kinds';
import type { Note, OwnerKind } from '@shared/campaign/notes';
import type { Edition } from '@shared/files/exports';
import { joined } from '@shared/journal/description';
import { nameKey } from '@shared/markdown/references';
import type { Thing } from '@main/campaign/kinds';
import { ownerOf } from '@main/campaign/notes/notes';
import { isSecret, publicName, withheld } from '@main/campaign/visibility/links';
import type { Db } from '@main/storage/db';
import { chronicleText } from '../../export/chronicle/words';
import { fileNameOf } from '../../file-name';
import { vaultWords } from './words';

export type VaultEdition = Pick<Edition, 'lang' | 'players'>;

/** One Markdown file. */
export interface Page {
  kind: 'note' | OwnerKind;
  id: number;
  title: string;
  /** The file's, without its extension. */
  name: string;
  path: string;
}

/** Whatever has no page here is not for these readers. */
export interface Layout {
  pages: Page[];
  pageOf: (thing: Thing) => Page | undefined;
  /** The paths of the files that have its name, its own included. */
  namesakesOf: (page: Page) => string[];
}

type Titled = Pick<Page, 'kind' | 'id' | 'title'>;
type Nested = Pick<Note, 'id' | 'title' | 'parentId' | 'worldId' | 'sessionId' | 'characterId'>;

/** A name that a link can hold too. */
export function linkableName(title: string): string {
  return fileNameOf(title.replace(/[#^[\]`]|%(?=%)/g, ' '), '');
}

function subjectsOf(db: Db, { lang, players }: VaultEdition): Titled[] {
  const named = db.all<Titled & { kind: 'character' | 'world' }>(
    `SELECT 'world' AS kind, id, name AS title FROM world
     UNION ALL SELECT 'character', id, name FROM character WHERE kind IN ('player', 'npc') OR (kind = 'template' AND ?)`,
    Number(!players),
  );
  const sessions = db
    .all<{ id: number; number: number; title: string }>(
      'SELECT id, number, title FROM session ORDER BY number',
    )
    .map(({ id, number, title }): Titled => ({
      kind: 'session',
      id,
      title: joined([chronicleText[lang].session(number), title]),
    }));
  const isKnown = ({ kind, id, title }: (typeof named)[number]): boolean =>
    publicName(db, { kind, id, name: withheld }, title) !== withheld;
  return [...named.filter((subject) => !players || isKnown(subject)), ...sessions];
}

/** What holds notes is a folder, with its own file inside. */
export function layOut(db: Db, edition: VaultEdition): Layout {
  const t = vaultWords[edition.lang];
  const subjects = subjectsOf(db, edition);
  const listed = new Set(subjects.map(addressOf));
  const all = new Map(
    db
      .all<Nested>('SELECT id, title, parentId, worldId, sessionId, characterId FROM note ORDER BY id')
      .map((note) => [note.id, note]),
  );
  const readable = [...all.values()].filter((note) => {
    const owner = ownerOf(note);
    return (
      !edition.players ||
      (!isSecret(db, { kind: 'note', id: note.id }) && (!owner || listed.has(addressOf(owner))))
    );
  });
  const notes = readable.map(({ id, title }): Titled => ({ kind: 'note', id, title }));
  for (const note of notes) listed.add(addressOf(note));

  /** A note that these readers may not see gives its name to no folder. */
  function holderOf({ id }: Titled): string {
    const note = all.get(id);
    let parent = all.get(note?.parentId ?? 0);
    while (parent && !listed.has(addressOf({ kind: 'note', id: parent.id })))
      parent = all.get(parent.parentId ?? 0);
    const holder = parent ? { kind: 'note' as const, id: parent.id } : note && ownerOf(note);
    return holder && listed.has(addressOf(holder)) ? addressOf(holder) : '';
  }

  const held = Map.groupBy(notes, holderOf);
  const pages = new Map<string, Page>();
  const names = new Set([...subjects, ...notes].map(({ title }) => nameKey(title)));
  const taken = new Set<string>();
  const lastNumbers = new Map<string, number>();

  /** A name that is not the title is like no other in the vault, so that an import can tell the links to it. */
  function freeName(folder: string, title: string): string {
    const plain = nameKey(title.replaceAll('.', '')) ? linkableName(title) : t.untitled;
    const key = nameKey(plain);
    const isFree = key === nameKey(title) ? !taken.has(`${nameKey(folder)}/${key}`) : !names.has(key);
    let name = plain;
    while (!isFree && (name === plain || names.has(nameKey(name)))) {
      const number = (lastNumbers.get(key) ?? 1) + 1;
      lastNumbers.set(key, number);
      name = `${plain} ${number}`;
    }
    names.add(nameKey(name));
    taken.add(`${nameKey(folder)}/${nameKey(name)}`);
    return name;
  }

  function place(thing: Titled, folder: string): void {
    // `Mill/Mill.md` is the folder's own file.
    taken.add(`${nameKey(folder)}/${nameKey(posix.basename(folder))}`);
    const name = freeName(folder, thing.title);
    const inside = held.get(addressOf(thing)) ?? [];
    const own = inside.length > 0 ? posix.join(folder, name) : folder;
    pages.set(addressOf(thing), { ...thing, name, path: posix.join(own, `${name}.md`) });
    for (const note of inside) place(note, own);
  }

  for (const note of held.get('') ?? []) place(note, '');
  for (const subject of subjects) if (subject.kind !== 'note') place(subject, t.folders[subject.kind]);
  const bearers = Map.groupBy(pages.values(), ({ name }) => nameKey(name));
  return {
    pages: [...pages.values()],
    pageOf: (thing) => pages.get(addressOf(thing)),
    namesakesOf: ({ name }) => bearers.get(nameKey(name))?.map(({ path }) => path) ?? [],
  };
}
