import { z } from 'zod';
import { sumStages, type Blow, type SumProgress, type SumStage } from '@shared/campaign/fights';
import { count, typedDice } from '@shared/inputs';
import { inField, refuse } from '@shared/problems';
import type { Pool } from '@shared/rules/rolls';
import { readFaces } from '@main/rules/dice/dice';
import { attackOf, stageOf, type Attack } from '@main/rules/sum/exchange';
import { announcedPool, finishPool, isSuccess, rollPool } from '@main/rules/sum/pool';
import { isFighting } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import type { Context } from '../../operation';
import { attackerIn, beginExchange, exchangeOf, landBlow, nameStep, nameTypedDamage } from '../blows';
import { declarationOf, defenceOf, likelyDefence, sumActor } from './declarations';
import { exchanges, updateFighter, type Exchange, type FightState, type Fighter } from '../fights';
import { checkTarget } from '../targets';

interface Setup {
  exchange: Exchange | undefined;
  target: Fighter;
  attack: Attack;
}

/** Null when they have not declared an attack on someone who is in the fight. */
function setupOf(db: Db, fightState: FightState, attacker: Fighter): Setup | null {
  const exchange = exchangeOf(db, fightState, attacker);
  const declaration = declarationOf(fightState, attacker);
  const target = fightState.order.find(({ id }) => id === (exchange ?? declaration).targetId);
  if (!target || declaration.action === 'other') return null;
  return {
    exchange,
    target,
    attack: attackOf(sumActor(attacker), declaration, sumActor(target).sheet, fightState.rules),
  };
}

export const sumStep = z.object({
  /** Given, it guards against a key pressed twice. */
  stage: z.enum(sumStages).optional(),
  /** What the player announced. With neither this nor `dice`, the app rolls. */
  successes: count.max(99).optional(),
  dice: typedDice,
  /** The app rolls whatever `dice` leaves out. */
  rollTheRest: z.boolean().default(false),
  /** The defender's choice; by default, the preselected number. */
  defenceDice: count.optional(),
});

export function poolFrom(
  { die }: Context,
  size: number,
  { successes, dice, rollTheRest }: z.infer<typeof sumStep>,
): Pool {
  if (successes !== undefined) return inField('successes', () => announcedPool(size, successes));
  if (dice === undefined) return rollPool(size, die);
  return inField('dice', () =>
    rollTheRest ? finishPool(size, readFaces(dice), die) : rollPool(size, readFaces(dice)),
  );
}

/** Plays the stage that the active combatant's attack is at, and whatever follows that needs nobody. */
export function playSumStep(context: Context, fightState: FightState, input: z.infer<typeof sumStep>): void {
  const { db } = context;
  const attacker = attackerIn(fightState);
  const {
    exchange: begun,
    target,
    attack,
  } = setupOf(db, fightState, attacker) ?? refuse('fight.notAttacking', { name: attacker.name });
  if (!begun) checkTarget(attacker, target);
  if (begun?.blow) refuse('fight.attackMade', { name: attacker.name });
  const progress = { ...begun?.progress, setup: attack };
  const { left } = defenceOf(fightState, target);
  const typed = input.successes !== undefined || input.dice !== undefined;

  const need = stageOf(attack, progress, left);
  if ('stage' in need) {
    if (input.stage && input.stage !== need.stage) refuse('fight.wrongStage');
    const defending = need.stage === 'defence';
    const size = defending ? (input.defenceDice ?? likelyDefence(fightState, attacker, target)) : need.dice;
    if (size > need.dice) inField('defenceDice', () => refuse('fight.defenceLeft', { left }));
    progress[need.stage] = poolFrom(context, size, input);
    progress.generated ??= !typed;
    if (defending) updateFighter(db, target, { defenceUsed: target.defenceUsed + size });
  }
  const next = stageOf(attack, progress, left);
  // Whoever rolled the attack rolls its Violence.
  if ('stage' in next && next.stage === 'violence' && progress.generated)
    progress.violence = rollPool(next.dice, context.die);

  const exchange = begun
    ? exchanges.update(db, begun.id, { progress })
    : beginExchange(db, fightState, attacker, target, progress);
  const result = stageOf(attack, progress, left);
  if (!('stage' in result)) landBlow(context, fightState, exchange, result);
  nameStep(context, exchange, attacker);
  if (typed && 'stage' in need && need.stage === 'violence') nameTypedDamage(context);
}

export interface PoolView extends Pool {
  /** For each face, whether it is a success. */
  marks: boolean[];
}

export interface SumExchangeView {
  game: 'sum';
  action: Attack['action'];
  targetId: number;
  /** The target fell or left before the attack began. */
  targetOut: boolean;
  sizes: Record<SumStage, number>;
  pools: Partial<Record<SumStage, PoolView>>;
  defenceLeft: number;
  /** Null once there is a blow, or nothing left to roll. */
  stage: SumStage | null;
  /** Whether whoever rolls that stage has real dice. */
  realDice: boolean;
  blow: Blow | null;
  /** The blow's line in the journal. */
  entryId: number | null;
}

function poolViews(progress: SumProgress): SumExchangeView['pools'] {
  const rolled = sumStages.flatMap((stage) => (progress[stage] ? [[stage, progress[stage]] as const] : []));
  return Object.fromEntries(
    rolled.map(([stage, pool]) => [stage, { ...pool, marks: pool.faces?.map(isSuccess) ?? [] }]),
  );
}

export function sumExchangeView(db: Db, fightState: FightState, attacker: Fighter): SumExchangeView | null {
  const setup = setupOf(db, fightState, attacker);
  if (!setup) return null;
  const { exchange, target, attack } = setup;
  const progress = exchange?.progress ?? {};
  const { left } = defenceOf(fightState, target);
  const need = exchange?.blow ?? stageOf(attack, progress, left);
  const stage = 'stage' in need ? need.stage : null;
  return {
    game: 'sum',
    action: attack.action,
    targetId: target.id,
    targetOut: !exchange && !isFighting(target),
    sizes: {
      attack: attack.dice,
      defence: likelyDefence(fightState, attacker, target),
      violence: attack.violence,
    },
    pools: poolViews(progress),
    defenceLeft: left,
    stage,
    realDice: (stage === 'defence' ? target : attacker).character.realDice,
    blow: exchange?.blow ?? null,
    entryId: exchange?.entryId ?? null,
  };
}
