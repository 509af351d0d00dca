import { refuse } from '@shared/problems';
import { durationAfter, type Moment } from '@main/rules/durations';
import { isFighting, nextTurn } from '@main/rules/turn-order';
import type { Context } from '../operation';
import { states } from '../roster/characters';
import { endState } from '../roster/states';
import { currentStay } from '../worlds/worlds';
import { markStep } from './back';
import { exchangesOfRound, spentIn } from './blows';
import { confirmDeclaration } from './declarations';
import { activeIn, isPhased, tell, updateFight, updateFighter, type Field, type Fighter } from './fights';
import { announceInitiatives, awaitingInitiative, clearInitiative, rollMissingInitiative } from './order';

function passMoment(context: Context, field: Field, moment: Moment): void {
  for (const state of states.where(context.db, 'fightId = ? ORDER BY id', field.fight.id)) {
    const duration = durationAfter(state.duration, moment);
    if (duration === state.duration) continue;
    if (duration) states.update(context.db, state.id, { duration });
    else endState(context, state);
    // An initiative rolled later in this step must not count a state that has just ended.
    const holder = field.order.find(({ characterId }) => characterId === state.characterId);
    if (holder && !duration) holder.states = holder.states.filter(({ id }) => id !== state.id);
  }
}

/** False when the round has no turn left. */
function beginNextTurn(context: Context, field: Field): boolean {
  const turn = nextTurn(field.order, field.fight.phase);
  if (!turn) return false;
  const { who, phase } = turn;
  updateFight(context.db, field, { activeId: who.id, phase });
  if (phase === 'declare') return true;
  updateFighter(context.db, who, { acted: true });
  passMoment(context, field, { at: 'turnStart', characterId: who.characterId, round: field.fight.round });
  return true;
}

function endRound(context: Context, field: Field): void {
  const fighting = field.order.filter(isFighting).map(({ characterId }) => characterId);
  passMoment(context, field, { at: 'roundEnd', round: field.fight.round, fighting });
  // Empty, unless Back has left the next round's first attacks standing.
  const ahead = exchangesOfRound(context.db, field.fight.id, field.fight.round + 1);
  for (const fighter of field.order) {
    const footing = fighter.footing === 'surprised' ? 'ready' : fighter.footing;
    const spent = spentIn(context.db, ahead, fighter.id);
    updateFighter(context.db, fighter, { footing, acted: false, declared: false, ...spent });
  }
}

function beginRound(context: Context, field: Field): void {
  const { db } = context;
  const { name, game } = field.fight;
  const round = field.fight.round + 1;
  updateFight(db, field, { round, phase: isPhased(field.fight) ? 'declare' : 'turns', activeId: null });
  // Whoever is in plain sight at the start has been met.
  const met = round === 1 ? field.order.filter(({ hidden }) => !hidden) : [];
  tell(context, { kind: 'round', fight: name, round }, ...met);
  passMoment(context, field, { at: 'roundStart', round });
  if (round > 1 && field.rules[game].initiativeEachRound) {
    clearInitiative(db, field);
    rollMissingInitiative(context, field, false);
    // The round waits for the players' dice, or for the GM to go on without them.
    if (awaitingInitiative(field).length > 0) return;
  }
  beginNextTurn(context, field);
}

function endTurn(context: Context, field: Field, fighter: Fighter): void {
  const { phase, round } = field.fight;
  if (phase === 'declare') confirmDeclaration(context.db, field, fighter);
  else passMoment(context, field, { at: 'turnEnd', characterId: fighter.characterId, round });
}

function moveOn(context: Context, field: Field): void {
  if (field.fight.status === 'prepared') {
    if (field.order.length === 0) refuse('fight.empty');
    updateFight(context.db, field, { status: 'running', stayId: currentStay(context.db).id });
    announceInitiatives(context, field);
    beginRound(context, field);
    return;
  }
  const active = activeIn(field);
  if (active) endTurn(context, field, active);
  if (beginNextTurn(context, field)) return;
  endRound(context, field);
  beginRound(context, field);
}

/** Starts the fight, or goes to its next turn. */
export function advance(context: Context, field: Field): void {
  markStep(context.db, field, () => moveOn(context, field));
}

/** Takes the declarations on offer for all those chosen, in one step. */
export function declareFor(context: Context, field: Field, chosen: (fighter: Fighter) => boolean): void {
  if (field.fight.phase !== 'declare') refuse('fight.noDeclarations');
  markStep(context.db, field, () => {
    const ready = field.order.filter(
      (fighter) => !fighter.down && fighter.footing === 'ready' && chosen(fighter),
    );
    for (const fighter of ready) confirmDeclaration(context.db, field, fighter);
    if (activeIn(field)?.declared) moveOn(context, field);
  });
}
