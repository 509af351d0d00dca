import { z } from 'zod';
import { typedDice } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { merged } from '@shared/merged';
import type { Game } from '@shared/rules/games';
import type { Term } from '@shared/rules/rolls';
import { initiativeDice, initiativeBonuses } from '@main/rules/initiative';
import { rollInitiativeOf } from '../fights/order';
import { asKnown } from '../visibility/own';
import { postFor, postOf, type Post } from './fighter';
import { seatCommand, type Viewer } from './seat';
import {
  sigilPrompt,
  sigilSeatOperations,
  type AttackPrompt,
  type DamagePrompt,
  type DodgePrompt,
} from './sigil/exchange';
import { declarePrompt, declaringOperations, type DeclarePrompt } from './sum/declaring';
import { poolOperations, poolPrompt, type PoolPrompt } from './sum/pools';

export interface InitiativePrompt {
  kind: 'initiative';
  dice: number;
  /** What is added to the highest die. */
  bonuses: Term[];
  ticket: string;
}

/** What the fight awaits of this player. The GM's own panel is on screen all the while, and either may answer. */
export type FightPrompt =
  InitiativePrompt | DeclarePrompt | PoolPrompt | AttackPrompt | DodgePrompt | DamagePrompt;

const prompts: Record<Game, (viewer: Viewer, post: Post) => FightPrompt | null> = {
  sigil: sigilPrompt,
  sum: (viewer, post) => declarePrompt(viewer, post) ?? poolPrompt(viewer, post),
};

export function fightPrompt(viewer: Viewer): FightPrompt | null {
  const post = postOf(viewer.db, viewer.character);
  if (!post) return null;
  const { fight, rules } = post.fightState;
  const { me } = post;
  // If the GM has gone on without their initiative, their turn comes first.
  const turn = prompts[fight.game](viewer, post);
  if (turn || me.initiative) return turn;
  return {
    kind: 'initiative',
    dice: initiativeDice(me.sheet),
    bonuses: initiativeBonuses(asKnown(me), me.declaration?.weapon, rules),
    ticket: viewer.offer('seat.initiative', {}, [fight.id, fight.round]),
  };
}

export const seatFightOperations = merged(declaringOperations, poolOperations, sigilSeatOperations, {
  'seat.initiative': seatCommand(
    label('initiative', 'l’initiative'),
    z.object({ dice: typedDice }),
    (context, character, { dice }) => {
      const { fightState, me } = postFor(context.db, character, (post) => !post.me.initiative);
      rollInitiativeOf(context, fightState, me, dice);
    },
  ),
});
