import { aims, type Aim, type Declaration, type Split } from '@shared/campaign/fights';
import { label } from '@shared/language/lang';
import type { Share } from '@shared/rules/games';
import { sumOf } from '@shared/rules/rolls';
import { winChance } from '@main/rules/sum/pool';
import { extraDice, poolLimits, presetSplit, sharesOf } from '@main/rules/sum/split';
import type { Db } from '@main/storage/db';
import { isPhased, updateFighter } from '../../fights/fights';
import { publicFight } from '../../fights/public-fight';
import { changeDeclaration, declarationChange, declarationOf, sumActor } from '../../fights/sum/declarations';
import type { Context } from '../../operation';
import { record } from '../../sessions/record';
import { asKnown } from '../../visibility/own';
import { checkSeen, fightAsSeen, offerTargets, postFor, seenIn, type Post, type Target } from '../fighter';
import { seatCommand, type Viewer } from '../seat';

type Action = Declaration['action'];

/** What one action has to split. */
interface PoolOffer {
  size: number;
  shares: Share[];
  caps: Split;
  split: Split;
  /** Null is bare hands. `extra` holds the dice that come on top of each share. */
  weapons: { name: string | null; extra: Partial<Split> }[];
}

export interface DeclarePrompt extends Pick<Declaration, 'action' | 'weapon' | 'aim' | 'note'> {
  kind: 'declare';
  declared: boolean;
  pools: Record<Action, PoolOffer>;
  /** The Précision dice that each aim costs. */
  aims: Record<Aim, number>;
  targets: Target[];
  /** For an action that has no target. */
  ticket: string;
  /** By the number of attack dice: the chance to hit with no defence, and through `against` dice. */
  hits: [number, number][];
  against: number;
}

/** The odds suppose this much Défense of anyone: a foe's own is the GM's secret. */
const against = 3;
const mostDiceWithOdds = 40;
let hits: DeclarePrompt['hits'] | undefined;

function mayDeclare(db: Db, { fightState: { fight }, me }: Post): boolean {
  const open = isPhased(fight) && fight.phase === 'declare' && fight.activeId !== null;
  // For the players they are over, if only someone hidden has yet to declare.
  return open && me.footing === 'ready' && !me.acted && publicFight(db)?.phase === 'declare';
}

function poolOffer({ fightState: { rules }, me }: Post, current: Declaration, action: Action): PoolOffer {
  const actor = asKnown(sumActor(me));
  const limits = poolLimits(actor.sheet, action, rules.sum);
  const shares = sharesOf[action];
  const names = actor.sheet.weapons.filter(({ reach }) => reach === action).map(({ name }) => name);
  const extraWith = (weapon: string | null): Partial<Split> =>
    Object.fromEntries(
      shares.map((share) => [
        share,
        sumOf(extraDice(actor, { ...current, action, weapon, aim: 'none' }, share, rules)),
      ]),
    );
  return {
    size: limits.size,
    shares,
    caps: limits.caps,
    split: action === current.action ? current.split : presetSplit('balanced', limits),
    weapons: [...new Set([...names, null])].map((name) => ({ name, extra: extraWith(name) })),
  };
}

export function declarePrompt({ db, offer }: Viewer, post: Post): DeclarePrompt | null {
  if (!mayDeclare(db, post)) return null;
  const { fightState, me } = post;
  const { fight, rules } = fightState;
  // The target on offer goes by one's place in one's side, where someone hidden would count.
  const current = declarationOf(fightAsSeen(post), me);
  const moment = [fight.id, fight.round];
  const pool = (action: Action): PoolOffer => poolOffer(post, current, action);
  hits ??= Array.from({ length: mostDiceWithOdds + 1 }, (_, dice) => [
    winChance(dice, 0),
    winChance(dice, against),
  ]);
  return {
    kind: 'declare',
    declared: me.declared,
    ...{ action: current.action, weapon: current.weapon, aim: current.aim, note: current.note },
    pools: { melee: pool('melee'), ranged: pool('ranged'), other: pool('other') },
    aims: Object.fromEntries(
      aims.map((aim) => [aim, aim === 'none' ? 0 : rules.sum.aim[aim].dice]),
    ) as Record<Aim, number>,
    targets: offerTargets(post, current.targetId, (targetId) => offer('seat.declare', { targetId }, moment)),
    ticket: offer('seat.declare', { action: 'other' }, moment),
    hits,
    against,
  };
}

function tell(context: Context, post: Post): void {
  const { fightState, me } = post;
  const { id: fightId, round } = fightState.fight;
  const { action, note, targetId } = declarationOf(fightState, me);
  const target = action === 'other' ? undefined : seenIn(post, targetId);
  context.db.run(
    `DELETE FROM entry WHERE id IN (SELECT entryId FROM entry_subject WHERE characterId = ?)
     AND facts ->> 'kind' = 'declared' AND facts ->> 'fightId' = ? AND facts ->> 'round' = ?`,
    me.characterId,
    fightId,
    round,
  );
  const facts = { who: me.name, action, target: target?.name ?? '', note, fightId, round };
  record(context, { about: 'fight', kind: 'declared', ...facts }, { subjects: [me.characterId] });
}

const declaration = declarationChange
  .omit({ id: true, preset: true, nudge: true })
  .required({ action: true });

export const declaringOperations = {
  /** In any order, and again for as long as the declarations last. Only the GM moves the turn on. */
  'seat.declare': seatCommand(
    label('declaration', 'l’annonce'),
    declaration,
    (context, character, change) => {
      const { db } = context;
      const post = postFor(db, character, (found) => mayDeclare(db, found));
      checkSeen(post, change.targetId);
      changeDeclaration(db, post.fightState, { ...change, id: post.me.id });
      updateFighter(db, post.me, { declared: true });
      tell(context, post);
    },
  ),
};
