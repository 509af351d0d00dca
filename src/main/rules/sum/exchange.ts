import type { Aim, Blow, Declaration, SumProgress, SumStage } from '@shared/campaign/fights';
import { label, verbatim } from '@shared/language/lang';
import { shareNames } from '@shared/rules/games';
import type { HouseRules } from '@shared/rules/house-rules';
import { sumOf, type Pool, type Term } from '@shared/rules/rolls';
import type { SumSheet } from '@shared/rules/sheets';
import type { Actor } from '../modifiers';
import { successChances, winChance } from './pool';
import { armourOf } from './sheet';
import { diceIn, weaponOf } from './split';

/** An attack, as the two sheets and the declaration set it up. */
export interface Attack {
  action: 'melee' | 'ranged';
  aim: Aim;
  note: string;
  /** Technique, or Précision. */
  dice: number;
  violence: number;
  /** The damage that owes nothing to the dice: weapon, aim, armour. */
  fixed: Term[];
  /** Each success beyond the one needed adds to the damage. */
  margin: boolean;
}

const leastDamage = 1;
const noPool: Pool = { size: 0, faces: [], successes: 0 };

export function attackOf(
  attacker: Actor<SumSheet>,
  declaration: Declaration,
  target: SumSheet,
  rules: HouseRules,
): Attack {
  const ranged = declaration.action === 'ranged';
  const aim = ranged ? declaration.aim : 'none';
  const weapon = weaponOf(attacker.sheet, declaration);
  const fixed = [
    { amount: weapon?.power ?? 0, name: verbatim(weapon?.name ?? '') },
    { amount: aim === 'none' ? 0 : rules.sum.aim[aim].damage, name: label('aiming', 'visée') },
    { amount: 0 - armourOf(target), name: label('armour', 'armure') },
  ];
  return {
    action: ranged ? 'ranged' : 'melee',
    aim,
    note: declaration.note,
    dice: diceIn(attacker, declaration, ranged ? 'precision' : 'technique', rules),
    violence: ranged ? 0 : diceIn(attacker, declaration, 'violence', rules),
    fixed: fixed.filter(({ amount }) => amount !== 0),
    margin: ranged && rules.sum.rangedMargin,
  };
}

/** Given the dice so far: the pool that is needed next, or the blow. */
export function stageOf(
  attack: Attack,
  progress: SumProgress,
  defenceLeft: number,
): { stage: SumStage; dice: number } | Blow {
  if (!progress.attack) return { stage: 'attack', dice: attack.dice };
  // An attack with no success costs the defender nothing.
  const contested = progress.attack.successes > 0 && defenceLeft > 0;
  if (!progress.defence && contested) return { stage: 'defence', dice: defenceLeft };
  const hit = progress.attack.successes > (progress.defence?.successes ?? 0);
  if (hit && !progress.violence && attack.violence > 0) return { stage: 'violence', dice: attack.violence };
  return sumBlow(attack, progress, hit);
}

/** Whether it hits is for the pools to say, or for the GM. */
export function sumBlow(attack: Attack, progress: SumProgress, hit: boolean): Blow {
  const { attack: rolled = noPool, defence = noPool } = progress;
  const lead = rolled.successes - defence.successes;
  const violence = hit && attack.action === 'melee' ? (progress.violence ?? noPool) : null;
  const terms = [
    ...(violence ? [{ amount: violence.successes, name: shareNames.violence }] : []),
    ...attack.fixed,
    ...(attack.margin && lead > 1 ? [{ amount: lead - 1, name: label('margin', 'marge') }] : []),
  ];
  const short = leastDamage - sumOf(terms);
  if (short > 0) terms.push({ amount: short, name: verbatim('minimum') });
  const { action, aim, note } = attack;
  const outcome = hit ? { damage: sumOf(terms), terms } : { damage: 0, terms: [] };
  return { game: 'sum', action, aim, note, attack: rolled, defence, violence, hit, ...outcome };
}

/** The exact chance to hit through `defence` dice, and the mean damage, misses included. */
export function attackOdds(attack: Attack, defence: number): { hit: number; damage: number } {
  const hit = winChance(attack.dice, defence);
  const damageWith = (successes: number): number => Math.max(leastDamage, successes + sumOf(attack.fixed));
  if (!attack.margin) {
    const perHit = successChances(attack.violence).reduce(
      (mean, chance, n) => mean + chance * damageWith(n),
      0,
    );
    return { hit, damage: hit * perHit };
  }
  const defender = successChances(defence);
  let damage = 0;
  for (const [scored, chance] of successChances(attack.dice).entries()) {
    for (let stopped = 0; stopped < scored; stopped++) {
      damage += chance * (defender[stopped] ?? 0) * damageWith(scored - stopped - 1);
    }
  }
  return { hit, damage };
}
