import { z } from 'zod';
import { aims, presets, type Declaration, type Split } from '@shared/campaign/fights';
import { count, name, rowId, shortText } from '@shared/inputs';
import { inField, refuse } from '@shared/problems';
import { shares } from '@shared/rules/games';
import { sumOf } from '@shared/rules/rolls';
import type { SumSheet } from '@shared/rules/sheets';
import type { Actor } from '@main/rules/modifiers';
import { attackOdds, attackOf } from '@main/rules/sum/exchange';
import {
  diceIn,
  extraDice,
  fitsPool,
  fittedTo,
  nudged,
  poolLimits,
  preselectedDefence,
  presetSplit,
  splitAround,
  splitsKeeping,
  usualAction,
  type PoolLimits,
  type Wish,
} from '@main/rules/sum/split';
import { isFighting } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import { fighterIn, updateFighter, type FightState, type Fighter } from '../fights';
import { checkTarget, likelyTarget } from '../targets';

export function sumActor(fighter: Fighter): Actor<SumSheet> {
  const { name, sheet, states } = fighter;
  return sheet.game === 'sum' ? { name, sheet, states } : refuse('fight.noDeclarations');
}

function fitted({ rules }: FightState, fighter: Fighter, wish: Wish): Declaration {
  return fittedTo(sumActor(fighter).sheet, wish, rules.sum);
}

/** What they have declared; or before that, last round's declaration, turned on someone who still stands. */
export function declarationOf(fightState: FightState, fighter: Fighter): Declaration {
  const last = fighter.declaration;
  if (fighter.declared && last) return fitted(fightState, fighter, last);
  const waiting = fightState.fight.phase === 'declare' && !fighter.down && fighter.footing === 'ready';
  if (!waiting) return fitted(fightState, fighter, { action: 'other' });
  if (last?.action === 'other') return fitted(fightState, fighter, last);
  const targetId = likelyTarget(fightState, fighter, last?.targetId)?.id ?? null;
  const usual = targetId === null ? 'other' : usualAction(sumActor(fighter).sheet);
  return fitted(fightState, fighter, { action: usual, ...last, targetId });
}

export function confirmDeclaration(db: Db, fightState: FightState, fighter: Fighter): void {
  updateFighter(db, fighter, { declaration: declarationOf(fightState, fighter), declared: true });
}

export function defenceOf(
  fightState: FightState,
  fighter: Fighter,
  declaration = declarationOf(fightState, fighter),
): { left: number; dice: number } {
  const dice = diceIn(sumActor(fighter), declaration, 'defence', fightState.rules);
  return { left: Math.max(0, dice - fighter.defenceUsed), dice };
}

/** The pool for a change of declaration. The dice of equipment and states are the first to have been spent. */
export function limitsOf({ rules }: FightState, fighter: Fighter, declaration: Declaration): PoolLimits {
  const actor = sumActor(fighter);
  const limits = poolLimits(actor.sheet, declaration.action, rules.sum);
  const fromPool = fighter.defenceUsed - sumOf(extraDice(actor, declaration, 'defence', rules));
  return { ...limits, spent: fighter.defenceUsed > 0 ? Math.min(limits.size, Math.max(0, fromPool)) : 0 };
}

/** The dice that the target would set against this attacker, keeping a share for each attack still to come. */
export function likelyDefence(fightState: FightState, attacker: Fighter, target: Fighter): number {
  const others = fightState.order.filter((other) => {
    if (other === attacker || other.acted || !isFighting(other)) return false;
    const { action, targetId } = declarationOf(fightState, other);
    return action !== 'other' && targetId === target.id;
  });
  return preselectedDefence(defenceOf(fightState, target).left, others.length + 1);
}

export interface DeclarationOdds {
  hit: number;
  damage: number;
  /** The Défense dice that this supposes. */
  against: number;
}

function targetOf({ order }: FightState, { action, targetId }: Declaration): Fighter | undefined {
  return action === 'other' ? undefined : order.find((one) => one.id === targetId && isFighting(one));
}

export function oddsOf(
  fightState: FightState,
  fighter: Fighter,
  declaration: Declaration,
): DeclarationOdds | null {
  const target = targetOf(fightState, declaration);
  if (!target) return null;
  const against = likelyDefence(fightState, fighter, target);
  return {
    ...attackOdds(
      attackOf(sumActor(fighter), declaration, sumActor(target).sheet, fightState.rules),
      against,
    ),
    against,
  };
}

/** The most damage on average, for the Défense already chosen. Of equals, the likeliest to hit. */
function bestSplit(fightState: FightState, fighter: Fighter, declaration: Declaration): Split {
  if (!targetOf(fightState, declaration)) refuse('fight.noTarget');
  const limits = poolLimits(sumActor(fighter).sheet, declaration.action, fightState.rules.sum);
  const rated = splitsKeeping(declaration.split.defence, limits).map((split) => ({
    split,
    damage: oddsOf(fightState, fighter, { ...declaration, split })?.damage ?? 0,
  }));
  return rated.sort((a, b) => b.damage - a.damage)[0]?.split ?? declaration.split;
}

const share = z.enum(shares);

export const declarationChange = z.object({
  id: rowId,
  action: z.enum(['melee', 'ranged', 'other']).optional(),
  targetId: rowId.optional(),
  weapon: name.nullable().optional(),
  aim: z.enum(aims).optional(),
  note: shortText.optional(),
  split: z.partialRecord(share, count).optional(),
  preset: z.enum(presets).optional(),
  /** One die more or less in a share, taken from or given to `other`. */
  nudge: z.object({ share, by: z.literal([1, -1]), other: share.optional() }).optional(),
});

type Change = z.infer<typeof declarationChange>;

function splitAfter(
  fightState: FightState,
  fighter: Fighter,
  declaration: Declaration,
  { split, preset, nudge }: Change,
): Split {
  const limits = limitsOf(fightState, fighter, declaration);
  const { spent } = limits;
  const current = fitsPool(declaration.split, limits) ? declaration.split : splitAround(spent, limits);
  const lessDefence = nudge?.share === 'defence' && nudge.by < 0;
  if (lessDefence && spent > 0 && current.defence === spent) refuse('fight.defenceSpent', { spent });
  if (nudge) return nudged(current, nudge.share, nudge.by, limits, nudge.other);
  if (preset === 'best') return bestSplit(fightState, fighter, { ...declaration, split: current });
  if (preset) return presetSplit(preset, limits);
  if (!split) return current;
  const given = { technique: 0, violence: 0, precision: 0, defence: 0, ...split };
  if (given.defence < spent) refuse('fight.defenceSpent', { spent });
  return fitsPool(given, limits)
    ? given
    : inField('split', () => refuse('fight.split', { size: limits.size }));
}

/** While the declarations go round, this only changes the offer; after them, it declares at once. */
export function changeDeclaration(db: Db, fightState: FightState, change: Change): void {
  const fighter = fighterIn(fightState, change.id);
  const old = declarationOf(fightState, fighter);
  const named = sumActor(fighter).sheet.weapons.find(({ name }) => name === change.weapon);
  if (change.weapon && !named) refuse('fight.noWeapon', { name: fighter.name, weapon: change.weapon });
  if (change.targetId) checkTarget(fighter, fighterIn(fightState, change.targetId));
  const action = change.action ?? named?.reach ?? old.action;
  const declaration = fitted(fightState, fighter, {
    ...(action === old.action && old),
    action,
    targetId: change.targetId ?? old.targetId ?? likelyTarget(fightState, fighter)?.id ?? null,
    ...(change.weapon !== undefined && { weapon: change.weapon }),
    ...(change.aim && { aim: change.aim }),
    ...(change.note !== undefined && { note: change.note }),
  });
  updateFighter(db, fighter, {
    declaration: { ...declaration, split: splitAfter(fightState, fighter, declaration, change) },
    declared: fighter.declared || fightState.fight.phase !== 'declare',
  });
}
