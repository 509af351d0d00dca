import type { Declaration, Preset, Split } from '@shared/campaign/fights';
import { label, verbatim } from '@shared/language/lang';
import { shares, type Share } from '@shared/rules/games';
import type { HouseRules, SumRules } from '@shared/rules/house-rules';
import { sumOf, type Term } from '@shared/rules/rolls';
import type { SumSheet, SumWeapon } from '@shared/rules/sheets';
import { stateTerms, type Actor } from '../modifiers';
import { aptitudeTotal } from './sheet';
import { tensOf } from './test';

type Action = Declaration['action'];

/** How many dice an action has to split, and the most that each share may take. */
export interface PoolLimits {
  size: number;
  caps: Split;
  /** Those already rolled in Défense, which can go to no other share. */
  spent: number;
}

const noDice: Split = { technique: 0, violence: 0, precision: 0, defence: 0 };

export const sharesOf: Record<Action, Share[]> = {
  melee: ['technique', 'violence', 'defence'],
  ranged: ['precision', 'defence'],
  other: ['defence'],
};

/** The two aptitudes that make an action's pool. */
export function poolAptitudes(action: Action): [string, string] {
  return ['agility', action === 'ranged' ? 'perception' : 'strength'];
}

export function poolLimits(sheet: SumSheet, action: Action, rules: SumRules): PoolLimits {
  const total = (aptitude: string): number => Math.max(0, aptitudeTotal(sheet, aptitude) ?? 0);
  // The aptitudes are added first: 45 and 38 give 8 dice, not 7.
  const size = tensOf(poolAptitudes(action).reduce((sum, aptitude) => sum + total(aptitude), 0));
  const caps = { ...noDice };
  for (const share of sharesOf[action]) caps[share] = size;
  if (action === 'melee' && rules.cappedShares) {
    caps.violence = tensOf(total('strength'));
    caps.technique = tensOf(total('agility'));
  }
  return { size, caps, spent: 0 };
}

export function fitsPool(split: Split, { size, caps, spent }: PoolLimits): boolean {
  const used = shares.reduce((dice, share) => dice + split[share], 0);
  const withinCaps = shares.every((share) => split[share] >= 0 && split[share] <= caps[share]);
  return used === size && withinCaps && split.defence >= spent;
}

/** Whatever the attack's shares cannot take goes back to Défense. */
export function splitAround(defence: number, { size, caps, spent }: PoolLimits): Split {
  const attack = size - Math.max(defence, spent);
  const precision = Math.min(attack, caps.precision);
  const technique = Math.min(Math.max(Math.ceil(attack / 2), attack - caps.violence), caps.technique);
  const violence = Math.min(attack - technique, caps.violence);
  return { technique, violence, precision, defence: size - technique - violence - precision };
}

export function presetSplit(preset: Exclude<Preset, 'best'>, limits: PoolLimits): Split {
  const defence = {
    allOut: 0,
    balanced: Math.round(limits.size / 3),
    guarded: Math.floor((limits.size * 3) / 5),
  };
  return splitAround(defence[preset], limits);
}

/** Every melee split that keeps `defence` dice aside. */
export function splitsKeeping(defence: number, limits: PoolLimits): Split[] {
  const attack = limits.size - defence;
  return Array.from({ length: attack + 1 }, (_, violence) => ({
    ...noDice,
    technique: attack - violence,
    violence,
    defence,
  })).filter((split) => fitsPool(split, limits));
}

/** One die more or less in a share. The other end of the move is `other`, or the share that best evens things out. */
export function nudged(split: Split, share: Share, by: 1 | -1, limits: PoolLimits, other?: Share): Split {
  const others = (other ? [other] : shares.filter((each) => each !== share)).sort(
    (a, b) => by * (split[b] - split[a]),
  );
  const moves = others.map((each) => ({ ...split, [share]: split[share] + by, [each]: split[each] - by }));
  return moves.find((moved) => fitsPool(moved, limits)) ?? split;
}

export function weaponOf(sheet: SumSheet, { action, weapon }: Declaration): SumWeapon | undefined {
  return sheet.weapons.find(({ name, reach }) => name === weapon && reach === action);
}

/** How they attack until they declare otherwise: as their first weapon does. */
export function usualAction(sheet: SumSheet): Action {
  return sheet.weapons[0]?.reach ?? 'melee';
}

export type Wish = Partial<Declaration> & Pick<Declaration, 'action'>;

/** A declaration that fits the sheet as it is now, which may have changed since it was made. */
export function fittedTo(sheet: SumSheet, wish: Wish, rules: SumRules): Declaration {
  const limits = poolLimits(sheet, wish.action, rules);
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

/** The dice that equipment, states and aiming add to a share, after the split. */
export function extraDice(
  actor: Actor<SumSheet>,
  declaration: Declaration,
  share: Share,
  rules: HouseRules,
): Term[] {
  const { action, aim } = declaration;
  const equipment = [weaponOf(actor.sheet, declaration), ...actor.sheet.armour].filter(
    (item) => item !== undefined,
  );
  const aiming =
    share === 'precision' && action === 'ranged' && aim !== 'none' ? 0 - rules.sum.aim[aim].dice : 0;
  return [
    ...equipment.map(({ name, dice }) => ({ amount: dice[share] ?? 0, name: verbatim(name) })),
    ...stateTerms(actor, rules, (effect) => effect.on === 'dice' && effect.share === share),
    { amount: aiming, name: label('aiming', 'visée') },
  ].filter(({ amount }) => amount !== 0);
}

export function diceIn(
  actor: Actor<SumSheet>,
  declaration: Declaration,
  share: Share,
  rules: HouseRules,
): number {
  return Math.max(0, declaration.split[share] + sumOf(extraDice(actor, declaration, share, rules)));
}

/** What is left, shared evenly among the attacks still to come, this one included. */
export function preselectedDefence(left: number, attacksToCome: number): number {
  return Math.ceil(left / Math.max(1, attacksToCome));
}
