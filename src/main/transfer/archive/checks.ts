import { z } from 'zod';
import { game } from '@shared/inputs';
import { plainText } from '@shared/journal/description';
import { describe } from '@shared/journal/entry';
import { houseRules } from '@shared/rules/house-rules';
import { sheet } from '@shared/rules/sheets';
import type { QueryContext } from '@main/campaign/operation';
import { characters } from '@main/campaign/roster/characters';
import { entries } from '@main/campaign/sessions/entries';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { stays, worlds } from '@main/campaign/worlds/worlds';
import type { Db } from '@main/storage/db';
import type { Table } from '@main/storage/table';
import { undoableTables } from '@main/storage/undo/changes';
import { blocksOf } from '../export/chronicle/chronicle';
import { outlineChronicle } from '../export/chronicle/outline';
import { damaged } from './read-archive';

// Each check yields between its pages, and refuses by naming the row at fault.

const pageSize = 200;

const sheets = z.partialRecord(game, sheet);

/** Holds for a campaign of any format. */
export function* checkReferences(db: Db): Generator<void> {
  for (const table of undoableTables(db)) {
    const orphan = db.get<{ rowid: number }>('SELECT * FROM pragma_foreign_key_check(?)', table);
    if (orphan) damaged(`${table} ${orphan.rowid}`);
    yield;
  }
}

function* checkEach<Row extends { id: number }>(
  db: Db,
  table: Table<Row>,
  check: (row: Row) => void,
): Generator<void> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const page = table.where(db, 'id > ? ORDER BY id LIMIT ?', after, pageSize);
    page.forEach(check);
    yield;
    after = page[pageSize - 1]?.id;
  }
}

function* checkChronicle(context: QueryContext): Generator {
  const edition = { scope: { kind: 'campaign' }, lang: 'en', players: true, storyOnly: true } as const;
  try {
    yield* blocksOf(outlineChronicle(context, edition));
  } catch {
    damaged('session, stay, task');
  }
}

/** What SQLite's own constraints cannot tell: that today's Paravent can read the rules, sheets and journal. */
export function* checkMeaning(context: QueryContext): Generator {
  const { db } = context;
  if (!houseRules.safeParse(theCampaign(db).rules).success) damaged('campaign 1, rules');
  if (stays.where(db, 'lastDay IS NULL').length !== 1) damaged('stay, lastDay');
  yield* checkEach(db, worlds, (world) => {
    if (!game.safeParse(world.game).success || !Array.isArray(world.skills)) damaged(`world ${world.id}`);
  });
  yield* checkEach(db, characters, (character) => {
    if (!sheets.safeParse(character.sheets).success) damaged(`character ${character.id}, sheets`);
  });
  yield* checkEach(db, entries, ({ id, facts }) => {
    try {
      plainText(describe(facts, 'en').title);
    } catch {
      damaged(`entry ${id}`);
    }
  });
  yield* checkChronicle(context);
}
