import type { LinkKind } from '@shared/campaign/kinds';
import type { NoteSummary } from '@shared/campaign/notes';
import { referencesIn } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { readOf } from '../kinds';
import { linkingTo } from '../word-index/indexing';
import { thingsWith, wordsOfThing } from '../word-index/names';
import { targetOf } from '../word-index/targets';
import { makeSearchable } from '../word-index/upkeep';
import { summariesOf } from './notes';

/** The notes that link to it: by its id, or by one of its names when that name means it and no namesake. */
export function backlinksTo(db: Db, kind: LinkKind, id: number): NoteSummary[] {
  makeSearchable(db);
  const names = (['name', 'alias'] as const).flatMap((role) => wordsOfThing(db, { kind, id }, role));
  const byName = names.flatMap((name) => {
    const bearers = [...thingsWith(db, 'name', name), ...thingsWith(db, 'alias', name)];
    return thingsWith(db, 'link', name).filter(
      (note) =>
        bearers.length === 1 ||
        referencesIn(readOf(db, note, 'text') ?? '').some((link) => {
          const target = targetOf(db, link, note.id);
          return target?.kind === kind && target.id === id;
        }),
    );
  });
  const ids = [...linkingTo(db, { kind, id }), ...byName].map((note) => note.id);
  return summariesOf(db, ids);
}
