import { z } from 'zod';
import { aims, presets, type Declaration, type Split } from '@shared/fights';
import { shares } from '@shared/games';
import { count, name, rowId, shortText } from '@shared/inputs';
import { inField, refuse } from '@shared/problems';
import type { SumSheet } from '@shared/sheets';
import type { Actor } from '@main/rules/modifiers';
import { attackOdds, attackOf } from '@main/rules/sum/exchange';
import {
  diceIn,
  fitsPool,
  nudged,
  poolLimits,
  preselectedDefence,
  presetSplit,
  splitsKeeping,
  weaponOf,
} from '@main/rules/sum/split';
import { isFighting } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import { fighterIn, updateFighter, type Field, type Fighter } from './fights';
import { checkTarget, likelyTarget } from './targets';

export function sumActor(fighter: Fighter): Actor<SumSheet> {
  const { name, sheet, states } = fighter;
  return sheet.game === 'sum' ? { name, sheet, states } : refuse('fight.noDeclarations');
}

/** A declaration that fits the sheet as it is now, which may have changed since it was made. */
function fitted(
  field: Field,
  fighter: Fighter,
  wish: Partial<Declaration> & Pick<Declaration, 'action'>,
): Declaration {
  const { sheet } = sumActor(fighter);
  const limits = poolLimits(sheet, wish.action, field.rules.sum);
  const split = wish.split && fitsPool(wish.split, limits) ? wish.split : presetSplit('balanced', limits);
  const weapon =
    wish.weapon === undefined ? sheet.weapons.find(({ reach }) => reach === wish.action)?.name : wish.weapon;
  const declaration = {
    targetId: null,
    aim: 'none',
    note: '',
    ...wish,
    weapon: weapon ?? null,
    split,
  } as const;
  return { ...declaration, weapon: weaponOf(sheet, declaration)?.name ?? null };
}

/** What they have declared; or before that, last round's declaration, turned on someone who still stands. */
export function declarationOf(field: Field, fighter: Fighter): Declaration {
  const last = fighter.declaration;
  if (fighter.declared && last) return fitted(field, fighter, last);
  const waiting = field.fight.phase === 'declare' && !fighter.down && fighter.footing === 'ready';
  if (!waiting) return fitted(field, fighter, { action: 'other' });
  if (last?.action === 'other') return fitted(field, fighter, last);
  const targetId = likelyTarget(field, fighter, last?.targetId)?.id ?? null;
  const usual = targetId === null ? 'other' : (sumActor(fighter).sheet.weapons[0]?.reach ?? 'melee');
  return fitted(field, fighter, { action: usual, ...last, targetId });
}

export function confirmDeclaration(db: Db, field: Field, fighter: Fighter): void {
  updateFighter(db, fighter, { declaration: declarationOf(field, fighter), declared: true });
}

export function defenceOf(
  field: Field,
  fighter: Fighter,
  declaration = declarationOf(field, fighter),
): { left: number; dice: number } {
  const dice = diceIn(sumActor(fighter), declaration, 'defence', field.rules);
  return { left: Math.max(0, dice - fighter.defenceUsed), dice };
}

/** The dice that the target would set against this attacker, keeping a share for each attack still to come. */
export function likelyDefence(field: Field, attacker: Fighter, target: Fighter): number {
  const others = field.order.filter((other) => {
    if (other === attacker || other.acted || !isFighting(other)) return false;
    const { action, targetId } = declarationOf(field, other);
    return action !== 'other' && targetId === target.id;
  });
  return preselectedDefence(defenceOf(field, target).left, others.length + 1);
}

export interface DeclarationOdds {
  hit: number;
  damage: number;
  /** The Défense dice that this supposes. */
  against: number;
}

function targetOf({ order }: Field, { action, targetId }: Declaration): Fighter | undefined {
  return action === 'other' ? undefined : order.find((one) => one.id === targetId && isFighting(one));
}

export function oddsOf(field: Field, fighter: Fighter, declaration: Declaration): DeclarationOdds | null {
  const target = targetOf(field, declaration);
  if (!target) return null;
  const against = likelyDefence(field, fighter, target);
  return {
    ...attackOdds(attackOf(sumActor(fighter), declaration, sumActor(target).sheet, field.rules), against),
    against,
  };
}

/** The most damage on average, for the Défense already chosen. Of equals, the likeliest to hit. */
function bestSplit(field: Field, fighter: Fighter, declaration: Declaration): Split {
  if (!targetOf(field, declaration)) refuse('fight.noTarget');
  const limits = poolLimits(sumActor(fighter).sheet, declaration.action, field.rules.sum);
  const rated = splitsKeeping(declaration.split.defence, limits).map((split) => ({
    split,
    damage: oddsOf(field, fighter, { ...declaration, split })?.damage ?? 0,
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
  field: Field,
  fighter: Fighter,
  declaration: Declaration,
  { split, preset, nudge }: Change,
): Split {
  const limits = poolLimits(sumActor(fighter).sheet, declaration.action, field.rules.sum);
  if (nudge) return nudged(declaration.split, nudge.share, nudge.by, limits, nudge.other);
  if (preset) return preset === 'best' ? bestSplit(field, fighter, declaration) : presetSplit(preset, limits);
  if (!split) return declaration.split;
  const given = { technique: 0, violence: 0, precision: 0, defence: 0, ...split };
  return fitsPool(given, limits)
    ? given
    : inField('split', () => refuse('fight.split', { size: limits.size }));
}

/** While the declarations go round, this only changes the offer; after them, it declares at once. */
export function changeDeclaration(db: Db, field: Field, change: Change): void {
  const fighter = fighterIn(field, change.id);
  const old = declarationOf(field, fighter);
  const named = sumActor(fighter).sheet.weapons.find(({ name }) => name === change.weapon);
  if (change.weapon && !named) refuse('fight.noWeapon', { name: fighter.name, weapon: change.weapon });
  if (change.targetId) checkTarget(fighter, fighterIn(field, change.targetId));
  const action = change.action ?? named?.reach ?? old.action;
  const declaration = fitted(field, fighter, {
    ...(action === old.action && old),
    action,
    targetId: change.targetId ?? old.targetId ?? likelyTarget(field, fighter)?.id ?? null,
    ...(change.weapon !== undefined && { weapon: change.weapon }),
    ...(change.aim && { aim: change.aim }),
    ...(change.note !== undefined && { note: change.note }),
  });
  updateFighter(db, fighter, {
    declaration: { ...declaration, split: splitAfter(field, fighter, declaration, change) },
    declared: fighter.declared || field.fight.phase !== 'declare',
  });
}
