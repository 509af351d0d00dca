import type { Initiative } from '@shared/campaign/fights';
import { diceFrom } from '@main/rules/dice/dice';
import { rollInitiative, standingOf } from '@main/rules/initiative';
import { byStanding, isFighting } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { entries } from '../sessions/entries';
import { record } from '../sessions/record';
import { openSession } from '../sessions/sessions';
import { updateFighter, type FightState, type Fighter } from './fights';

function before(a: Fighter, b: Fighter): number {
  return byStanding(standingOf(a.sheet, a.initiative), standingOf(b.sheet, b.initiative));
}

function saveRanks(db: Db, { order }: FightState): void {
  for (const [rank, fighter] of order.entries())
    if (fighter.rank !== rank) updateFighter(db, fighter, { rank });
}

/** Everyone else keeps their order, so a place given by hand lasts and a tie never reshuffles. */
export function moveTo(db: Db, fightState: FightState, fighter: Fighter, place: number): void {
  fightState.order = fightState.order.filter((other) => other !== fighter).toSpliced(place, 0, fighter);
  saveRanks(db, fightState);
}

const isAbout = 'id IN (SELECT entryId FROM entry_subject WHERE characterId = ?)';

/** Before the fight begins it is a GM-only note, and no reason to start a session. */
function recordInitiative(
  context: Context,
  { fight }: FightState,
  fighter: Fighter,
  initiative: Initiative,
): void {
  const when = { fightId: fight.id, round: Math.max(1, fight.round) };
  const facts = { about: 'fight', kind: 'initiative', who: fighter.name, initiative, ...when } as const;
  const subjects = [fighter.characterId];
  if (fight.status !== 'prepared') record(context, facts, { subjects });
  else if (openSession(context.db))
    record(context, { ...facts, preparing: fight.id }, { subjects, secret: true });
}

/** False if no line of this round told it: a change in a later round is news. */
function correctLine(db: Db, { fight }: FightState, fighter: Fighter, initiative: Initiative): boolean {
  const line = entries.find(
    db,
    `${isAbout} AND facts ->> 'kind' = 'initiative' AND facts ->> 'fightId' = ? AND facts ->> 'round' = ?
     ORDER BY id DESC`,
    fighter.characterId,
    fight.id,
    Math.max(1, fight.round),
  );
  // What the players have read is not kept up to date for someone who has since been hidden.
  if (line?.facts.kind !== 'initiative' || (fighter.hidden && !line.secret)) return false;
  entries.update(db, line.id, { facts: { ...line.facts, initiative } });
  return true;
}

/** As the fight begins, the initiatives that stand take the place of those notes, and of a false start's lines. */
export function announceInitiatives(context: Context, fightState: FightState): void {
  for (const fighter of fightState.order) {
    context.db.run(
      `DELETE FROM entry WHERE ${isAbout} AND facts ->> 'kind' = 'initiative'
       AND coalesce(facts ->> 'fightId', facts ->> 'preparing') = ?`,
      fighter.characterId,
      fightState.fight.id,
    );
    if (fighter.initiative) recordInitiative(context, fightState, fighter, fighter.initiative);
  }
}

export function setInitiative(
  context: Context,
  fightState: FightState,
  fighter: Fighter,
  initiative: Initiative,
): void {
  const moves = initiative.total !== fighter.initiative?.total;
  const corrected = fighter.initiative && correctLine(context.db, fightState, fighter, initiative);
  updateFighter(context.db, fighter, { initiative });
  if (!corrected) recordInitiative(context, fightState, fighter, initiative);
  if (!moves) return;
  const others = fightState.order.filter((other) => other !== fighter);
  const firstSlower = others.findIndex((other) => before(fighter, other) < 0);
  moveTo(context.db, fightState, fighter, firstSlower < 0 ? others.length : firstSlower);
}

export function rollInitiativeOf(
  context: Context,
  fightState: FightState,
  fighter: Fighter,
  typed?: string,
): void {
  const dice = diceFrom(typed, context.die);
  setInitiative(
    context,
    fightState,
    fighter,
    rollInitiative(fighter, fighter.declaration?.weapon, dice, fightState.rules),
  );
}

export function awaitingInitiative({ order }: FightState): Fighter[] {
  return order.filter((fighter) => !fighter.initiative && isFighting(fighter));
}

/** Rolls for those who have none yet; without `realDiceToo`, not for those who roll their own. */
export function rollMissingInitiative(context: Context, fightState: FightState, realDiceToo: boolean): void {
  for (const fighter of awaitingInitiative(fightState)) {
    if (realDiceToo || !fighter.character.realDice) rollInitiativeOf(context, fightState, fighter);
  }
}

export function clearInitiative(db: Db, { order }: FightState): void {
  for (const fighter of order.filter(isFighting)) updateFighter(db, fighter, { initiative: null });
}
