import { z } from 'zod';
import { name, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { attempt } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { answer } from '../../asks/asks';
import { damageRoll } from '../../fights/blows';
import type { Fighter } from '../../fights/fights';
import {
  actionOf,
  playSigilAttack,
  playSigilDamage,
  playSigilDefence,
  sigilExchangeView,
  type SigilExchangeView,
} from '../../fights/sigil/exchange';
import { likelyTarget } from '../../fights/targets';
import {
  attackerOf,
  checkSeen,
  fightAsSeen,
  offerTargets,
  postFor,
  seenIn,
  type Post,
  type Target,
} from '../fighter';
import { boneOf, chancesOf, type Chances } from '../rolls';
import { seatCommand, type Viewer } from '../seat';

export interface AttackPrompt {
  kind: 'attack';
  /** They have already attacked in this turn. */
  again: boolean;
  weapon: string | null;
  /** Null is bare hands. */
  weapons: (Chances & { name: string | null })[];
  targets: Target[];
}

export interface DodgePrompt extends Chances {
  kind: 'dodge';
  other: string;
  ticket: string;
}

export interface DamagePrompt {
  kind: 'damage';
  other: string;
  formula: string;
  ticket: string;
}

type SigilPrompt = AttackPrompt | DodgePrompt | DamagePrompt;

type Awaited = { view: SigilExchangeView } & (
  { kind: 'attack' } | { kind: 'dodge' | 'damage'; other: Fighter }
);

function awaitedOf(db: Db, post: Post): Awaited | null {
  const attacker = attackerOf(post);
  if (!attacker) return null;
  const view = sigilExchangeView(db, post.fightState, attacker);
  const attacking = attacker.id === post.me.id;
  const other = seenIn(post, attacking ? view.targetId : attacker.id);
  if (view.stage === 'defence')
    return view.targetId === post.me.id && other ? { kind: 'dodge', view, other } : null;
  if (!attacking) return null;
  if (view.stage !== 'damage' || view.blow) return { kind: 'attack', view };
  return other ? { kind: 'damage', view, other } : null;
}

export function sigilPrompt({ db, character, offer }: Viewer, post: Post): SigilPrompt | null {
  const awaited = awaitedOf(db, post);
  if (!awaited) return null;
  const { view } = awaited;
  const { fightState, me } = post;
  const moment = [fightState.fight.id, fightState.fight.round, view.id, view.attackRollId];
  // None, if their sheet lacks the ability.
  const chances = (part: 'attack' | 'defence', weapon: string | null): Chances[] => {
    const { request, more } = actionOf(db, fightState, { part, weapon, request: {} });
    const found = attempt(() => chancesOf(db, character, request, more));
    return found.ok ? [found.value] : [];
  };
  if (awaited.kind === 'attack') {
    const chosenId = likelyTarget(fightAsSeen(post), me, view.id === null ? null : view.targetId)?.id ?? null;
    const weapons = [...new Set([...me.sheet.weapons.map((weapon) => weapon.name), null])].flatMap((weapon) =>
      chances('attack', weapon).map((found) => ({ ...found, name: weapon })),
    );
    const targets = offerTargets(post, chosenId, (targetId) => offer('seat.attack', { targetId }, moment));
    return weapons.length > 0
      ? { kind: 'attack', again: view.id !== null, weapon: view.weapon, weapons, targets }
      : null;
  }
  const other = awaited.other.name;
  if (awaited.kind === 'damage')
    return { kind: 'damage', other, formula: view.damage.formula, ticket: offer('seat.damage', {}, moment) };
  const [dodge] = chances('defence', null);
  return dodge ? { kind: 'dodge', ...dodge, other, ticket: offer('seat.dodge', {}, moment) } : null;
}

const at = (db: Db, kind: Awaited['kind']) => (post: Post) => awaitedOf(db, post)?.kind === kind;

export const sigilSeatOperations = {
  'seat.attack': seatCommand(
    label('attack', 'l’attaque'),
    answer.extend({ targetId: rowId, weapon: name.nullable().default(null) }),
    (context, character, { bone, targetId, weapon, dice }) => {
      const post = postFor(context.db, character, at(context.db, 'attack'));
      checkSeen(post, targetId);
      playSigilAttack(context, post.fightState, { targetId, weapon, dice, request: boneOf(character, bone) });
    },
  ),

  'seat.dodge': seatCommand(
    label('defence', 'la défense'),
    answer.extend({ waived: z.boolean().default(false) }),
    (context, character, { bone, waived, dice }) => {
      const { fightState } = postFor(context.db, character, at(context.db, 'dodge'));
      playSigilDefence(context, fightState, { waived, dice, request: boneOf(character, bone) });
    },
  ),

  'seat.damage': seatCommand(
    label('damage', 'les dégâts'),
    damageRoll.pick({ total: true }),
    (context, character, { total }) =>
      playSigilDamage(context, postFor(context.db, character, at(context.db, 'damage')).fightState, {
        total,
      }),
  ),
};
