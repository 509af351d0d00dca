import type { Blow, SigilStage } from '@shared/campaign/fights';
import { label, verbatim } from '@shared/language/lang';
import type { SigilRules } from '@shared/rules/house-rules';
import { sumOf, type PlainRoll, type SigilVerdict, type Term } from '@shared/rules/rolls';
import type { SigilSheet, SigilWeapon } from '@shared/rules/sheets';
import { resistanceOf } from './sheet';

export const bareHands: SigilWeapon = { name: '', worldId: null, damage: '1D', focus: 'brawling' };

/** No name is bare hands. */
export function weaponNamed(
  { weapons }: SigilSheet,
  name: string | null | undefined,
): SigilWeapon | undefined {
  return name ? weapons.find((weapon) => weapon.name === name) : bareHands;
}

/** That of their `last` attack if they still have it, or else their first. `last` is undefined until they attack. */
export function offeredWeapon(sheet: SigilSheet, last: string | null | undefined): SigilWeapon {
  return (last === undefined ? undefined : weaponNamed(sheet, last)) ?? sheet.weapons[0] ?? bareHands;
}

export function attackTest({ focus }: SigilWeapon): { skill: string; focus: string } {
  return { skill: 'combat', focus };
}

export const dodgeTest = { score: 'dexterity' };

/** What the next action of the round costs someone who has already taken `actions`. */
export function actionPenalty(actions: number, rules: SigilRules): Term {
  return {
    amount: actions === 0 ? 0 : actions * rules.furtherAction,
    name: label('further action', 'action de plus'),
  };
}

/** Read from the rolls as they now stand, so that a reroll moves the exchange back or on by itself. */
export function sigilStage(
  attack: SigilVerdict | undefined,
  defence: SigilVerdict | 'waived' | undefined,
): SigilStage {
  if (!attack) return 'attack';
  if (!attack.success) return 'missed';
  if (!defence) return 'defence';
  return defence !== 'waived' && defence.success ? 'defended' : 'damage';
}

/** Nothing has stopped it so far. */
export function isHit(stage: SigilStage): boolean {
  return stage === 'defence' || stage === 'damage';
}

/** `rolled` is the weapon's dice, or their total as the player announced it. */
export function withDamageRoll(blow: Blow, rolled: PlainRoll | number): Blow {
  const dice = typeof rolled === 'number' ? null : rolled;
  const amount = typeof rolled === 'number' ? rolled : rolled.total;
  const terms = blow.terms.map((term, index) => (index === 0 ? { ...term, amount } : term));
  return { ...blow, ...(blow.game === 'sigil' && { dice }), damage: Math.max(0, sumOf(terms)), terms };
}

/** A target whose sheet is gone resists nothing. */
export function sigilBlow(
  weapon: SigilWeapon,
  rolled: PlainRoll | number,
  crucial: boolean,
  target: SigilSheet | undefined,
): Blow {
  const resistance = target ? resistanceOf(target) : 0;
  const terms = [
    { amount: 0, name: weapon.name ? verbatim(weapon.name) : label('bare hands', 'mains nues') },
    ...(resistance > 0 ? [{ amount: -resistance, name: label('resistance', 'résistance') }] : []),
  ];
  return withDamageRoll({ game: 'sigil', crucial, dice: null, hit: true, damage: 0, terms }, rolled);
}
