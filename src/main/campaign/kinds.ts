import { textFieldIds } from '@shared/campaign/characters';
import { routeTo, type Kind, type LinkKind } from '@shared/campaign/kinds';
import type { Db } from '@main/storage/db';

/** Where the words of a kind are. All but `table` and `markdown` is SQL on one row of that table. */
export interface Source {
  table: string;
  /** The rows that can be found and are suggested. Left out, all. */
  only?: string;
  name: string;
  text: string;
  /** Its text is a note's, with `@` links. */
  markdown?: boolean;
  /** The id of the stay or the session that its route goes through. */
  within?: string;
  /** The id of a note on whose page it is read, which comes before `within`. */
  onPage?: string;
}

interface Linkable {
  /** Suggestions come nearest first. `here` is the id of the current world. */
  distance: string;
}

/** The one registry of what can be found or linked. The search index and its triggers are made from it. */
export const kinds: Record<Kind, Source> & Record<LinkKind, Source & Linkable> = {
  character: {
    table: 'character',
    only: "kind <> 'extra'",
    name: 'name',
    text: `concat_ws(char(10), ${textFieldIds.join(', ')},
      (SELECT group_concat(value, ', ') FROM json_each(tags)),
      (SELECT group_concat(atom, char(10)) FROM json_tree(sheets)
       WHERE key IN ('name', 'text', 'description', 'casting', 'drive', 'background', 'oddity', 'perks')))`,
    distance: 'iif(coalesce(worldId = here, true) AND NOT archived, 0, 4)',
  },
  world: {
    table: 'world',
    name: 'name',
    text: `concat_ws(char(10), genre, premise, secrets, money,
      (SELECT group_concat(atom, ', ') FROM (SELECT DISTINCT atom FROM json_tree(skills) WHERE key IN ('en', 'fr'))))`,
    distance: '1',
  },
  note: { table: 'note', name: 'title', text: 'text', markdown: true, distance: '2' },
  fight: {
    table: 'fight',
    name: 'name',
    text: "''",
    within: "iif(status IN ('ended', 'leftBehind'), stayId, NULL)",
    distance: "iif(status IN ('ended', 'leftBehind'), 5, 3)",
  },
  task: {
    table: 'task',
    name: 'name',
    text: "concat_ws(char(10), notes, (SELECT group_concat(atom, char(10)) FROM json_tree(clues) WHERE type = 'text'))",
    within: 'sessionId',
    onPage: "iif(status = 'open', NULL, noteId)",
    distance: "iif(status IN ('prepared', 'open'), 3, 5)",
  },
  picture: { table: 'library_picture', name: 'name', text: "''", distance: 'iif(worldId = here, 3, 6)' },
  stay: { table: 'stay', name: "''", text: 'epilogue' },
  loose_end: { table: 'loose_end', name: "''", text: 'text', within: 'stayId' },
  session: { table: 'session', name: "concat_ws(' · ', number, nullif(title, ''))", text: 'recap' },
};

/** Every name and sentence in an entry's facts, without the tags that tell facts apart. */
export const journal: Source = {
  table: 'entry',
  name: "''",
  text: `(SELECT group_concat(atom, ' ') FROM json_tree(facts) WHERE type = 'text'
    AND key NOT IN ('about', 'kind', 'id', 'game', 'edge', 'style', 'tone', 'turned', 'status', 'currency'))`,
};

export interface Thing {
  kind: Kind;
  id: number;
}

/** Undefined once it is deleted. */
export function readOf(db: Db, { kind, id }: Thing, part: 'name' | 'text'): string | undefined {
  const { table, [part]: sql } = kinds[kind];
  return db.get<{ words: string }>(`SELECT ${sql} AS words FROM ${table} WHERE id = ?`, id)?.words;
}

/** The route that leads to it: `worlds/stay/3`. */
export function routeOf(db: Db, { kind, id }: Thing): string {
  const { table, within, onPage } = kinds[kind];
  const page = onPage
    ? db.get<{ id: number | null }>(`SELECT ${onPage} AS id FROM ${table} WHERE id = ?`, id)
    : undefined;
  if (page?.id) return routeTo('note', page.id, null);
  const row = within
    ? db.get<{ within: number | null }>(`SELECT ${within} AS within FROM ${table} WHERE id = ?`, id)
    : undefined;
  return routeTo(kind, id, row?.within ?? null);
}
