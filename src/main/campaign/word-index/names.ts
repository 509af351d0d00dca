import { labelsOf } from '@shared/markdown/front-matter';
import { nameKey, referencesIn } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import type { Thing } from '../kinds';

/** What some words are to a thing: its name, or for a note, another name, a tag, or a name that it links to. */
export type Role = 'name' | 'alias' | 'tag' | 'link';

type Named = [role: Role, key: string, words: string];

export function namesIn(name: string, markdown: string): Named[] {
  const { aliases, tags } = labelsOf(markdown);
  const links = referencesIn(markdown).flatMap((reference) => (reference.target ? [] : reference.name));
  const all: Record<Role, string[]> = { name: [name], alias: aliases, tag: tags, link: links };
  return (Object.keys(all) as Role[])
    .flatMap((role) => all[role].map((words): Named => [role, nameKey(words), words]))
    .filter(([, key]) => key);
}

/** Oldest first. */
export function thingsWith(db: Db, role: Role, words: string): Thing[] {
  return db.all(
    'SELECT kind, sourceId AS id FROM search_name WHERE role = ? AND key = ? ORDER BY sourceId',
    role,
    nameKey(words),
  );
}

/** As the last command left them. The `+` keeps SQLite from going through every word of that role. */
export function wordsOfThing(db: Db, { kind, id }: Thing, role: Role): string[] {
  return db
    .all<{ words: string }>(
      'SELECT words FROM search_name WHERE kind = ? AND sourceId = ? AND +role = ?',
      kind,
      id,
      role,
    )
    .map(({ words }) => words);
}
