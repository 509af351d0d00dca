import type { Initiative } from '@shared/fights';
import { diceFrom } from '@main/rules/dice/dice';
import { rollInitiative, standingOf } from '@main/rules/initiative';
import { byStanding, isFighting } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { record } from '../sessions/record';
import { openSession } from '../sessions/sessions';
import { updateFighter, type Field, type Fighter } from './fights';

function before(a: Fighter, b: Fighter): number {
  return byStanding(standingOf(a.sheet, a.initiative), standingOf(b.sheet, b.initiative));
}

function saveRanks(db: Db, { order }: Field): void {
  for (const [rank, fighter] of order.entries())
    if (fighter.rank !== rank) updateFighter(db, fighter, { rank });
}

/** Everyone else keeps their order, so a place given by hand lasts and a tie never reshuffles. */
export function moveTo(db: Db, field: Field, fighter: Fighter, place: number): void {
  field.order = field.order.filter((other) => other !== fighter).toSpliced(place, 0, fighter);
  saveRanks(db, field);
}

/** Before the fight begins it is a GM-only note, and no reason to start a session. */
function tellInitiative(context: Context, { fight }: Field, fighter: Fighter, initiative: Initiative): void {
  const facts = { about: 'fight', kind: 'initiative', who: fighter.name, initiative } as const;
  const subjects = [fighter.characterId];
  if (fight.status !== 'prepared') record(context, facts, { subjects });
  else if (openSession(context.db))
    record(context, { ...facts, preparing: fight.id }, { subjects, secret: true });
}

/** As the fight begins, the initiatives that stand take the place of those notes. */
export function announceInitiatives(context: Context, field: Field): void {
  for (const fighter of field.order) {
    context.db.run(
      `DELETE FROM entry WHERE facts ->> 'preparing' = ?
       AND id IN (SELECT entryId FROM entry_subject WHERE characterId = ?)`,
      field.fight.id,
      fighter.characterId,
    );
    if (fighter.initiative) tellInitiative(context, field, fighter, fighter.initiative);
  }
}

export function setInitiative(
  context: Context,
  field: Field,
  fighter: Fighter,
  initiative: Initiative,
): void {
  const moves = initiative.total !== fighter.initiative?.total;
  updateFighter(context.db, fighter, { initiative });
  tellInitiative(context, field, fighter, initiative);
  if (!moves) return;
  const others = field.order.filter((other) => other !== fighter);
  const firstSlower = others.findIndex((other) => before(fighter, other) < 0);
  moveTo(context.db, field, fighter, firstSlower < 0 ? others.length : firstSlower);
}

export function rollInitiativeOf(context: Context, field: Field, fighter: Fighter, typed?: string): void {
  const dice = diceFrom(typed, context.die);
  setInitiative(
    context,
    field,
    fighter,
    rollInitiative(fighter, fighter.declaration?.weapon, dice, field.rules),
  );
}

export function awaitingInitiative({ order }: Field): Fighter[] {
  return order.filter((fighter) => !fighter.initiative && isFighting(fighter));
}

/** Rolls for those who have none yet; without `realDiceToo`, not for those who roll their own. */
export function rollMissingInitiative(context: Context, field: Field, realDiceToo: boolean): void {
  for (const fighter of awaitingInitiative(field)) {
    if (realDiceToo || !fighter.character.realDice) rollInitiativeOf(context, field, fighter);
  }
}

export function clearInitiative(db: Db, { order }: Field): void {
  for (const fighter of order.filter(isFighting)) updateFighter(db, fighter, { initiative: null });
}
