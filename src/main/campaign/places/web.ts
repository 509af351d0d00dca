import { addressOf } from '@shared/campaign/kinds';
import { endsOf, type End } from '@shared/campaign/places';
import type { Db } from '@main/storage/db';
import { thingsOfWorld } from './contents';
import { relations } from './relations';
import { namedEnd, pagesOfWorld, type Named } from './views';

/** A line of the web, between two addresses. */
export interface Thread {
  key: string;
  from: string;
  to: string;
  /** A relation has `words`. The others join someone to their faction, or to a place. */
  sort: 'relation' | 'faction' | 'place';
  words: string;
  secret: boolean;
}

export interface Web {
  things: Named[];
  threads: Thread[];
  /** How many of the least tied were left out. */
  beyond: number;
}

/** More could not be read on one screen. */
const mostThings = 60;

/** Every relation with an end in the world, and who belongs or is found where. */
export function webOf(db: Db, worldId: number): Web {
  const [contents, pages] = [thingsOfWorld(db, worldId), pagesOfWorld(db, worldId)];
  contents.note.push(...pages.map(({ id }) => id));
  const ties = relations
    .where(db, 'true ORDER BY id')
    .filter((relation) => endsOf(relation).some(({ kind, id }) => contents[kind].includes(id)))
    .map((relation): Omit<Thread, 'from' | 'to'> & { ends: [End, End] } => {
      const { id, words, secret } = relation;
      return {
        ends: endsOf(relation),
        key: `relation ${id}`,
        sort: 'relation',
        words,
        secret,
      };
    });
  for (const page of pages) {
    for (const { id } of page.people.filter(({ kind }) => kind !== 'template')) {
      const ends: [End, End] = [
        { kind: 'character', id },
        { kind: 'note', id: page.id },
      ];
      ties.push({ ends, key: `${id} ${page.id}`, sort: page.kind, words: '', secret: false });
    }
  }
  const tied = Map.groupBy(
    ties.flatMap(({ ends }) => ends),
    addressOf,
  );
  const kept = new Map([...tied].sort(([, a], [, b]) => b.length - a.length).slice(0, mostThings));
  return {
    things: [...kept.values()].flatMap(([end]) => (end ? namedEnd(db, end) : [])),
    threads: ties
      .map(({ ends: [from, to], ...thread }) => ({ ...thread, from: addressOf(from), to: addressOf(to) }))
      .filter(({ from, to }) => kept.has(from) && kept.has(to)),
    beyond: tied.size - kept.size,
  };
}
