import { isDeepStrictEqual } from 'node:util';
import type { State } from '@shared/campaign/characters';
import type { Combatant, Fight } from '@shared/campaign/fights';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import { characters, states, statesOf } from '../roster/characters';
import { updateFight, updateFighter, type FightState, type Fighter } from './fights';

const turnColumns = ['footing', 'initiative', 'rank', 'acted', 'declared', 'defenceUsed', 'actions'] as const;
type TurnColumns = Partial<Pick<Combatant, (typeof turnColumns)[number]>>;

/** Only what the step itself changed, as it was before: whatever the GM did since is not Back's to take. */
interface Before {
  fight: Pick<Fight, 'status' | 'round' | 'phase' | 'activeId'>;
  combatants: [id: number, TurnColumns][];
  shortened: State[];
  expired: State[];
  /** The journal entries that it wrote: after the first id, up to the second. */
  entries: [number, number];
}

const marks = table<{ id: number; fightId: number; before: Before }>('turn_mark', { json: ['before'] });

function lastEntryId(db: Db): number {
  return db.get<{ id: number | null }>('SELECT max(id) AS id FROM entry')?.id ?? 0;
}

function changedColumns(was: Combatant, now: Fighter): TurnColumns {
  const changed = turnColumns.filter((column) => !isDeepStrictEqual(was[column], now[column]));
  return Object.fromEntries(changed.map((column) => [column, was[column]]));
}

/** Belongs to its round, even where a new round found nothing to reset. */
function spending({ defenceUsed, actions }: Combatant): TurnColumns {
  return { defenceUsed, actions };
}

/** Runs one step of the turn order, and notes what Back will need to return it. */
export function markStep(db: Db, fightState: FightState, step: () => void): void {
  const { id: fightId, status, round, phase, activeId } = fightState.fight;
  const fighters = fightState.order.map((fighter) => [{ ...fighter }, fighter] as const);
  const timed = states.where(db, 'fightId = ?', fightId);
  const firstEntry = lastEntryId(db);
  step();
  const left = new Map(
    states.where(db, 'fightId = ?', fightId).map(({ id, duration }) => [id, JSON.stringify(duration)]),
  );
  const newRound = fightState.fight.round !== round;
  const before: Before = {
    fight: { status, round, phase, activeId },
    combatants: fighters
      .map(([was, now]): [number, TurnColumns] => [
        was.id,
        { ...changedColumns(was, now), ...(newRound && spending(was)) },
      ])
      .filter(([, columns]) => Object.keys(columns).length > 0),
    shortened: timed.filter(({ id, duration }) => left.has(id) && left.get(id) !== JSON.stringify(duration)),
    expired: timed.filter(({ id }) => !left.has(id)),
    entries: [firstEntry, lastEntryId(db)],
  };
  marks.insert(db, { fightId, before });
}

/** The turn of someone who has been taken out is no longer one to go back to. */
export function canGoBack(db: Db, fightId: number): boolean {
  return db.has(
    `SELECT 1 FROM turn_mark WHERE fightId = ?
     AND coalesce(before ->> '$.fight.activeId' IN (SELECT id FROM combatant), true)`,
    fightId,
  );
}

/** A state that is given again has a new length, which no earlier step has shortened. */
export function forgetState(db: Db, stateId: number): void {
  const shortening = "EXISTS (SELECT 1 FROM json_each(before, '$.shortened') WHERE value ->> 'id' = ?)";
  for (const { id, before } of marks.where(db, shortening, stateId)) {
    const shortened = before.shortened.filter((state) => state.id !== stateId);
    marks.update(db, id, { before: { ...before, shortened } });
  }
}

export function forgetSteps(db: Db, fightId: number): void {
  db.run('DELETE FROM turn_mark WHERE fightId = ?', fightId);
}

function canReturn(db: Db, { characterId, name }: State): boolean {
  const givenAgain = statesOf(db, characterId).some((held) => held.name.en === name.en);
  return !givenAgain && characters.find(db, 'id = ?', characterId) !== undefined;
}

/** A step that began a round names everyone who was there. The others had no turn in the round before. */
function holdLatecomers(db: Db, { fight, order }: FightState, before: Before): void {
  if (before.fight.round === fight.round) return;
  const there = new Set(before.combatants.map(([id]) => id));
  const unspent = { declared: false, defenceUsed: 0, actions: 0 };
  for (const fighter of order) {
    // Before the fight has begun, nobody is late.
    if (before.fight.round === 0)
      updateFighter(db, fighter, { firstRound: 0, acted: false, declared: false });
    else if (!there.has(fighter.id)) {
      const firstRound = Math.max(fighter.firstRound, fight.round);
      updateFighter(db, fighter, { ...unspent, firstRound, acted: true });
    }
  }
}

/** Gives whose turn it was before that step, even if they have left since. */
function returnStep(db: Db, fightState: FightState): number | null {
  const { id, before } =
    marks.find(db, 'fightId = ? ORDER BY id DESC', fightState.fight.id) ?? refuse('fight.noBack');
  const present = new Map(fightState.order.map((fighter) => [fighter.id, fighter]));
  for (const [fighterId, columns] of before.combatants) {
    const fighter = present.get(fighterId);
    // A new round only ends surprise: someone who has fled since stays away.
    if (fighter)
      updateFighter(db, fighter, fighter.footing === 'ready' ? columns : { ...columns, footing: undefined });
  }
  holdLatecomers(db, fightState, before);
  updateFight(db, fightState, {
    ...before.fight,
    activeId: present.get(before.fight.activeId ?? 0)?.id ?? null,
  });
  for (const { id: stateId, duration } of before.shortened) {
    if (states.find(db, 'id = ?', stateId)) states.update(db, stateId, { duration });
  }
  for (const state of before.expired) if (canReturn(db, state)) states.insert(db, state);
  db.run('DELETE FROM entry WHERE id > ? AND id <= ?', ...before.entries);
  marks.delete(db, id);
  return before.fight.activeId;
}

/** Returns the turn and the states that had just expired. Damage stays: that is what undo is for. */
export function goBack(db: Db, fightState: FightState): void {
  const wasActive = returnStep(db, fightState);
  if (wasActive !== fightState.fight.activeId) goBack(db, fightState);
}
