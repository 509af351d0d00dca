import type { SumStage } from '@shared/campaign/fights';
import { label } from '@shared/language/lang';
import type { Share } from '@shared/rules/games';
import { successChances } from '@main/rules/sum/pool';
import type { Db } from '@main/storage/db';
import { exchangeOf } from '../../fights/blows';
import { fightStateOf, type Fighter } from '../../fights/fights';
import { likelyDefence } from '../../fights/sum/declarations';
import { playSumStep, sumExchangeView, sumStep, type SumExchangeView } from '../../fights/sum/exchange';
import { attackerOf, fightAsSeen, postFor, seenIn, type Post } from '../fighter';
import { seatCommand, type Viewer } from '../seat';

/** A pool that is theirs to roll. Its size is what they must pick up, so it counts every state, and names none. */
export interface PoolPrompt {
  kind: 'pool';
  stage: SumStage;
  share: Share;
  /** Their target, or in Défense their attacker. */
  other: string;
  dice: number;
  /** In Défense: the successes to match, and the chance of that for each number of dice, up to all that are left. */
  defence: { successes: number; holds: number[] } | null;
  ticket: string;
}

interface Awaited {
  view: SumExchangeView;
  stage: SumStage;
  attacker: Fighter;
  other: Fighter;
}

function awaitedOf(db: Db, post: Post): Awaited | null {
  const attacker = attackerOf(post);
  const view = attacker && sumExchangeView(db, post.fightState, attacker);
  if (!view?.stage || !attacker || view.targetOut) return null;
  const [rollerId, otherId] =
    view.stage === 'defence' ? [view.targetId, attacker.id] : [attacker.id, view.targetId];
  const other = seenIn(post, otherId);
  return rollerId === post.me.id && other ? { view, stage: view.stage, attacker, other } : null;
}

function chanceOfMatching(successes: number, dice: number): number {
  return Math.max(
    0,
    1 -
      successChances(dice)
        .slice(0, successes)
        .reduce((sum, chance) => sum + chance, 0),
  );
}

export function poolPrompt({ db, offer }: Viewer, post: Post): PoolPrompt | null {
  const awaited = awaitedOf(db, post);
  if (!awaited) return null;
  const { view, stage, attacker, other } = awaited;
  const { fightState, me } = post;
  const moment = [
    attacker.id,
    view.targetId,
    fightState.fight.round,
    exchangeOf(db, fightState, attacker)?.id,
  ];
  const common = {
    kind: 'pool',
    stage,
    other: other.name,
    ticket: offer('seat.rollPool', { stage }, moment),
  } as const;
  if (stage !== 'defence') {
    const share = stage === 'violence' ? stage : view.action === 'melee' ? 'technique' : 'precision';
    return { ...common, share, dice: view.sizes[stage], defence: null };
  }
  const successes = view.pools.attack?.successes ?? 0;
  const holds = Array.from({ length: view.defenceLeft + 1 }, (_, dice) =>
    dice > 0 ? chanceOfMatching(successes, dice) : 0,
  );
  // No share is kept back for an attack that they cannot see coming.
  return {
    ...common,
    share: stage,
    dice: likelyDefence(fightAsSeen(post), attacker, me),
    defence: { successes, holds },
  };
}

export const poolOperations = {
  'seat.rollPool': seatCommand(
    label('attack', 'l’attaque'),
    sumStep.pick({ stage: true, successes: true, defenceDice: true }).required({ stage: true }),
    (context, character, step) => {
      const { db } = context;
      const { fightState, me } = postFor(db, character, (post) => awaitedOf(db, post)?.stage === step.stage);
      playSumStep(context, fightState, { ...step, rollTheRest: false });
      if (step.stage !== 'attack') {
        if (step.stage === 'defence') context.step.label = label('defence', 'la défense');
        return;
      }
      // An NPC's Défense needs nobody, so the player does not wait for the GM's key.
      const after = fightStateOf(db);
      const next = sumExchangeView(db, after, me);
      const target = after.order.find(({ id }) => id === next?.targetId)?.character;
      if (next?.stage === 'defence' && !next.realDice && target?.kind !== 'player')
        playSumStep(context, after, { stage: 'defence', rollTheRest: false });
    },
  ),
};
