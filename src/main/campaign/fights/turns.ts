import { refuse } from '@shared/problems';
import { durationAfter, type Moment } from '@main/rules/durations';
import { canAct, footingNextRound, isFighting, nextTurn } from '@main/rules/turn-order';
import type { Context } from '../operation';
import { states } from '../roster/characters';
import { endState } from '../roster/states';
import { currentStay } from '../worlds/worlds';
import { forgetSteps, markStep } from './back';
import { exchangesOfRound, spentIn } from './blows';
import { confirmDeclaration } from './sum/declarations';
import {
  activeIn,
  isPhased,
  recordFight,
  updateFight,
  updateFighter,
  type FightState,
  type Fighter,
} from './fights';
import { announceInitiatives, awaitingInitiative, clearInitiative, rollMissingInitiative } from './order';
import { tellOtherAction } from './sum/other-action';

function passMoment(context: Context, fightState: FightState, moment: Moment): void {
  for (const state of states.where(context.db, 'fightId = ? ORDER BY id', fightState.fight.id)) {
    const { characterId } = state;
    const holder = fightState.order.find((fighter) => fighter.characterId === characterId);
    const losesTurns = !holder || !canAct(holder);
    const duration = durationAfter(state.duration, moment, { characterId, losesTurns });
    if (duration === state.duration) continue;
    if (duration) states.update(context.db, state.id, { duration });
    else endState(context, state);
    // An initiative rolled later in this step must not count a state that has just ended.
    if (holder && !duration) holder.states = holder.states.filter(({ id }) => id !== state.id);
  }
}

/** False when the round has no turn left. */
function beginNextTurn(context: Context, fightState: FightState): boolean {
  const turn = nextTurn(fightState.order, fightState.fight.phase);
  if (!turn) return false;
  const { who, phase } = turn;
  updateFight(context.db, fightState, { activeId: who.id, phase });
  if (phase === 'declare') return true;
  updateFighter(context.db, who, { acted: true });
  passMoment(context, fightState, {
    at: 'turnStart',
    characterId: who.characterId,
    round: fightState.fight.round,
  });
  return true;
}

function endRound(context: Context, fightState: FightState): void {
  const fighting = fightState.order.filter(isFighting).map(({ characterId }) => characterId);
  passMoment(context, fightState, { at: 'roundEnd', round: fightState.fight.round, fighting });
  // Empty, unless Back has left the next round's first attacks standing.
  const ahead = exchangesOfRound(context.db, fightState.fight.id, fightState.fight.round + 1);
  for (const fighter of fightState.order) {
    const footing = footingNextRound(fighter.footing);
    const spent = spentIn(context.db, ahead, fighter.id);
    const acted = fighter.firstRound > fightState.fight.round + 1;
    updateFighter(context.db, fighter, { footing, acted, declared: false, ...spent });
  }
}

function beginRound(context: Context, fightState: FightState, rollsInitiative = false): void {
  const { db } = context;
  const { name, game } = fightState.fight;
  const round = fightState.fight.round + 1;
  updateFight(db, fightState, {
    round,
    phase: isPhased(fightState.fight) ? 'declare' : 'turns',
    activeId: null,
  });
  // Whoever is in plain sight at the start has been met.
  const met = round === 1 ? fightState.order.filter(({ hidden }) => !hidden) : [];
  recordFight(context, { kind: 'round', fight: name, round }, ...met);
  passMoment(context, fightState, { at: 'roundStart', round });
  const again = round > 1 && fightState.rules[game].initiativeEachRound;
  if (again) clearInitiative(db, fightState);
  if (again || rollsInitiative) {
    rollMissingInitiative(context, fightState, false);
    // The round waits for the players' dice, or for the GM to go on without them.
    if (awaitingInitiative(fightState).length > 0) return;
  }
  beginNextTurn(context, fightState);
}

function endTurn(context: Context, fightState: FightState, fighter: Fighter): void {
  const { phase, round } = fightState.fight;
  if (phase === 'declare') confirmDeclaration(context.db, fightState, fighter);
  else passMoment(context, fightState, { at: 'turnEnd', characterId: fighter.characterId, round });
}

function beginFight(context: Context, fightState: FightState, rollsInitiative: boolean): void {
  if (fightState.order.length === 0) refuse('fight.empty');
  updateFight(context.db, fightState, { status: 'running', stayId: currentStay(context.db).id });
  announceInitiatives(context, fightState);
  beginRound(context, fightState, rollsInitiative);
}

/** Starts a prepared fight with its initiative. The first turn waits for those who roll their own dice. */
export function startFight(context: Context, fightState: FightState): void {
  markStep(context.db, fightState, () => beginFight(context, fightState, true));
}

function moveOn(context: Context, fightState: FightState): void {
  if (fightState.fight.status === 'prepared') {
    beginFight(context, fightState, false);
    return;
  }
  const active = activeIn(fightState);
  tellOtherAction(context, fightState);
  if (active) endTurn(context, fightState, active);
  if (beginNextTurn(context, fightState)) return;
  endRound(context, fightState);
  beginRound(context, fightState);
}

/** Starts the fight, or goes to its next turn. */
export function advance(context: Context, fightState: FightState): void {
  markStep(context.db, fightState, () => moveOn(context, fightState));
}

export function setOrderOnly(context: Context, fightState: FightState, orderOnly: boolean): void {
  const { fight } = fightState;
  if (fight.orderOnly === orderOnly) return;
  tellOtherAction(context, fightState);
  updateFight(context.db, fightState, {
    orderOnly,
    phase: isPhased({ ...fight, orderOnly }) ? 'other' : 'turns',
  });
  // In the middle of the declarations, nobody has acted yet: the turns start from the top.
  if (fight.phase === 'declare') beginNextTurn(context, fightState);
  forgetSteps(context.db, fight.id);
}

/** Takes the declarations on offer for all those chosen, in one step. */
export function declareFor(
  context: Context,
  fightState: FightState,
  chosen: (fighter: Fighter) => boolean,
): void {
  if (fightState.fight.phase !== 'declare') refuse('fight.noDeclarations');
  markStep(context.db, fightState, () => {
    const ready = fightState.order.filter(
      (fighter) => !fighter.down && fighter.footing === 'ready' && chosen(fighter),
    );
    for (const fighter of ready) confirmDeclaration(context.db, fightState, fighter);
    if (activeIn(fightState)?.declared) moveOn(context, fightState);
  });
}
