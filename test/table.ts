import Database from 'better-sqlite3';
import { plainText, joined } from '@shared/journal/description';
import { describe } from '@shared/journal/entry';
import type { Lang } from '@shared/language/lang';
import { attempt } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import { commit, dispatch } from '@main/campaign/dispatch';
import { campaignOperations, playOn } from '@main/campaign/operations';
import { foundCampaign } from '@main/campaign/worlds/campaign';
import { seededDie } from '@main/campaign/seeded-die';
import { blankCampaign, CampaignFile } from '@main/storage/campaign-file';
import { undoableTables } from '@main/storage/undo/changes';
import { clearHistory } from '@main/storage/undo/history';

// Migrating takes longer than most tests do.
const blank = blankCampaign().snapshot();

/** A new campaign in real SQLite, with a clock that the test sets and dice that it can load. */
export function newTable(game: Game, start = '2026-03-14T20:00:00') {
  const file = new CampaignFile(':memory:', new Database(blank));
  const loaded: number[] = [];
  const die = seededDie(1);
  const clock = { now: new Date(start) };
  const chance = { die: (sides: number) => loaded.shift() ?? die(sides), now: () => clock.now };
  commit(file, chance, null, (context) => {
    foundCampaign(context, { name: 'Test', game, worldName: 'First' });
  });
  clearHistory(file.db);
  const play = playOn(file, chance);

  return {
    file,
    chance,
    clock,
    play,
    /** Plays a command, and gives what it told the GM. */
    remarksOf: (name: string, input: object) =>
      (dispatch(file, chance, campaignOperations[name], input).remarks ?? []).map(({ en }) => en),
    /** The next generated dice will show these faces. */
    load: (...faces: number[]) => loaded.push(...faces),
    /** Creates a character from part of a sheet, and gives their id. */
    add(name: string, sheet: object = {}, more: object = {}) {
      const base = game === 'sigil' ? { game, hitPoints: 20 } : { game };
      return play('character.create', { name, sheet: { ...base, ...sheet }, ...more }).id;
    },
    /** The journal in words, oldest first. */
    journal(lang: Lang = 'en') {
      return entriesOf(file).map((facts) => {
        const { figure, title, verdict, detail } = describe(facts, lang);
        return joined([figure, plainText(title), verdict, detail]);
      });
    },
  };
}

function entriesOf({ db }: CampaignFile) {
  return db
    .all<{ facts: string }>('SELECT facts FROM entry ORDER BY id')
    .map(({ facts }) => JSON.parse(facts));
}

/** Every row that undo answers for. */
export function rowsOf({ db }: CampaignFile) {
  return Object.fromEntries(
    undoableTables(db).map((table) => [table, db.all(`SELECT * FROM ${table} ORDER BY id`)]),
  );
}

/** The problem that `run` is refused with; undefined if it is not. */
export function refusalOf(run: () => unknown) {
  const result = attempt(run);
  return result.ok ? undefined : result.problem;
}

export { scratchFolder } from './scratch';
