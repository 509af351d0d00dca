import { randomInt } from 'node:crypto';
import type { Deleted } from '@shared/bridge';
import { verbatim, type Label } from '@shared/language/lang';
import type { Die } from '@main/rules/dice/dice';
import type { CampaignFile } from '@main/storage/campaign-file';
import type { Command, Context, Query } from './operation';
import { keepTies } from './places/upkeep';
import { keepPlansReady } from './plans/upkeep';
import { whilePreparing } from './sessions/preparing';
import { validate } from './validate';
import { followRenames } from './word-index/renames';
import { searchIndex } from './word-index/upkeep';

/** The dice and the clock. Tests and the example campaign bring their own. */
export interface Chance {
  die: Die;
  now: () => Date;
}

/** `randomInt` draws from the system's secure generator, without modulo bias. */
export const realChance: Chance = { die: (sides) => randomInt(1, sides + 1), now: () => new Date() };

export interface Done<Value = unknown> {
  value: Value;
  /** What a query read, or what a command changed. */
  parts: string[];
  deleted?: Deleted;
  remarks?: Label[];
}

export function commit<Value>(
  file: CampaignFile,
  chance: Chance,
  label: Label | null,
  run: (context: Context) => Value,
): Done<Value> {
  const now = chance.now();
  const step = { label: label ?? verbatim(''), subject: '', mergeKey: null };
  file.keepIndex(searchIndex);
  const remarks: Label[] = [];
  const done = file.write(label && step, now, () => {
    const context = { db: file.db, die: chance.die, now, step, remarks };
    const value = run(context);
    // Undo and redo, which have no label, bring back the links with the name.
    if (!label) return value;
    followRenames(file.db);
    keepTies(context);
    keepPlansReady(context);
    return value;
  });
  return remarks.length > 0 ? { ...done, remarks } : done;
}

export function dispatch(
  file: CampaignFile,
  chance: Chance,
  operation: Query | Command,
  given: unknown,
): Done {
  const input = validate(operation.input, given);
  if (operation.kind === 'query')
    return file.read(() => operation.run({ db: file.db, now: chance.now() }, input));
  const run = (context: Context): unknown => operation.run(context, input);
  // Any command's input may say so.
  const { preparing } = given as { preparing?: unknown };
  return commit(file, chance, operation.label, (context) =>
    preparing === true ? whilePreparing(context, run) : run(context),
  );
}
