import { z } from 'zod';
import type { Blow, SigilStage } from '@shared/campaign/fights';
import { name, rowId, typedDice } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { attempt, inField, refuse } from '@shared/problems';
import type { Odds, PlainRoll, SigilRoll, Term, Test } from '@shared/rules/rolls';
import type { SigilSheet, SigilWeapon } from '@shared/rules/sheets';
import { testRequest, type TestRequest } from '@shared/rules/test-request';
import { diceFrom } from '@main/rules/dice/dice';
import { diceOf, readFormula, rollFormula } from '@main/rules/dice/formula';
import { testOdds } from '@main/rules/judge';
import {
  actionPenalty,
  attackTest,
  bareHands,
  dodgeTest,
  offeredWeapon,
  sigilBlow,
  sigilStage,
  weaponNamed,
} from '@main/rules/sigil/exchange';
import type { Db } from '@main/storage/db';
import type { Context } from '../../operation';
import { settleRolls, standingRolls, type Roll } from '../../rolls/rolls';
import { makeTest, prepareTest } from '../../rolls/tests';
import { characters } from '../../roster/characters';
import {
  attackerIn,
  beginExchange,
  exchangeOf,
  landBlow,
  nameStep,
  nameTypedDamage,
  type DamageRoll,
} from '../blows';
import { exchanges, fighterIn, updateFighter, type Exchange, type FightState, type Fighter } from '../fights';
import { checkTarget, likelyTarget } from '../targets';

const circumstances = testRequest
  .pick({
    score: true,
    difficulty: true,
    modifier: true,
    advantage: true,
    disadvantage: true,
    boneFrom: true,
  })
  .default({});

export const sigilTestChoice = z.object({
  part: z.enum(['attack', 'defence']),
  weapon: name.nullable().default(null),
  request: circumstances,
});
export const sigilAttack = sigilTestChoice
  .omit({ part: true })
  .extend({ targetId: rowId.optional(), dice: typedDice });
export const sigilDefence = z.object({
  waived: z.boolean().default(false),
  request: circumstances,
  dice: typedDice,
});

function sigilSheetOf({ sheet }: Fighter): SigilSheet {
  return sheet.game === 'sigil' ? sheet : refuse('fight.wrongStage');
}

export function latestExchangeOf(db: Db, attackerId: number): Exchange | undefined {
  return exchanges.find(db, 'attackerId = ? ORDER BY round DESC, id DESC', attackerId);
}

/** Null for bare hands. */
export function weaponUsedIn(exchange: Exchange | undefined): string | null | undefined {
  return exchange && (exchange.progress.weapon ?? null);
}

interface Standing {
  attack?: Roll<SigilRoll>;
  defence?: Roll<SigilRoll>;
  stage: SigilStage;
}

/** With `replaced`, as it stood before that roll was corrected. */
export function standingOf(db: Db, exchange: Exchange, replaced?: Roll): Standing {
  const rolls = [replaced ?? [], standingRolls(db, 'exchangeId', exchange.id)].flat() as Roll<SigilRoll>[];
  const [attack, defence] = ['attack', 'defence'].map((part) => rolls.find((roll) => roll.part === part));
  return {
    attack,
    defence,
    stage: sigilStage(attack?.outcome, exchange.progress.waived ? 'waived' : defence?.outcome),
  };
}

function exchangeAt(db: Db, fightState: FightState, stage: SigilStage): Exchange {
  const exchange = exchangeOf(db, fightState, attackerIn(fightState));
  return exchange && !exchange.blow && standingOf(db, exchange).stage === stage
    ? exchange
    : refuse('fight.wrongStage');
}

interface Action {
  who: Fighter;
  request: TestRequest;
  more: Term[];
}

export function actionOf(
  db: Db,
  fightState: FightState,
  { part, weapon, request }: z.infer<typeof sigilTestChoice>,
): Action {
  const attacking = part === 'attack';
  const who = attacking
    ? attackerIn(fightState)
    : fighterIn(fightState, exchangeAt(db, fightState, 'defence').targetId);
  const held =
    weaponNamed(sigilSheetOf(who), weapon) ??
    refuse('fight.noWeapon', { name: who.name, weapon: weapon ?? '' });
  const tested = attacking ? attackTest(held) : dodgeTest;
  return {
    who,
    request: { ...tested, ...request, game: 'sigil', characterId: who.characterId },
    more: [actionPenalty(who.actions, fightState.rules.sigil)],
  };
}

export function previewSigilTest(
  db: Db,
  fightState: FightState,
  choice: z.infer<typeof sigilTestChoice>,
): { test: Test; odds: Odds } {
  const { request, more } = actionOf(db, fightState, choice);
  const { test } = prepareTest(db, request, more);
  return { test, odds: testOdds(test, fightState.rules) };
}

export function playSigilAttack(
  context: Context,
  fightState: FightState,
  input: z.infer<typeof sigilAttack>,
): void {
  const { db } = context;
  const { who, request, more } = actionOf(db, fightState, { ...input, part: 'attack' });
  const target = fighterIn(fightState, input.targetId ?? refuse('fight.noTarget'));
  checkTarget(who, target);
  const earlier = exchangeOf(db, fightState, who);
  if (earlier) settleRolls(db, 'exchangeId', earlier.id);
  const progress = { weapon: input.weapon, damage: weaponNamed(sigilSheetOf(who), input.weapon)?.damage };
  const exchange = beginExchange(db, fightState, who, target, progress);
  const purpose = label(`attacks ${target.name}`, `attaque ${target.name}`);
  makeTest(context, request, {
    dice: input.dice,
    more,
    purpose,
    subjects: [target.characterId],
    exchangeId: exchange.id,
    part: 'attack',
  });
  updateFighter(db, who, { actions: who.actions + 1 });
  nameStep(context, exchange, who);
}

export function playSigilDefence(
  context: Context,
  fightState: FightState,
  { waived, dice, ...input }: z.infer<typeof sigilDefence>,
): void {
  const { db } = context;
  const exchange = exchangeAt(db, fightState, 'defence');
  const attacker = attackerIn(fightState);
  nameStep(context, exchange, attacker);
  if (waived) {
    exchanges.update(db, exchange.id, { progress: { ...exchange.progress, waived } });
    return;
  }
  const { who, request, more } = actionOf(db, fightState, { ...input, part: 'defence', weapon: null });
  settleRolls(db, 'exchangeId', exchange.id);
  const purpose = label(`defends against ${attacker.name}`, `se défend contre ${attacker.name}`);
  makeTest(context, request, {
    dice,
    more,
    purpose,
    subjects: [attacker.characterId],
    exchangeId: exchange.id,
    part: 'defence',
  });
  updateFighter(db, who, { actions: who.actions + 1 });
}

/** The weapon of an attack as its sheet has it, or else as it was. */
export function weaponOf(db: Db, { attackerCharacterId, progress }: Exchange): SigilWeapon {
  const { weapon: name, damage = bareHands.damage } = progress;
  const weapons = characters.find(db, 'id = ?', attackerCharacterId)?.sheets.sigil?.weapons;
  return name ? (weapons?.find((one) => one.name === name) ?? { ...bareHands, name, damage }) : bareHands;
}

export function damageDiceOf({ damage: formula }: SigilWeapon): SigilExchangeView['damage'] {
  const sides = attempt(() => diceOf(readFormula(formula)));
  return { formula, dice: sides.ok && sides.value.every((size) => size <= 10) ? sides.value.length : 0 };
}

export function rollDamage(
  { die }: Context,
  weapon: SigilWeapon,
  { dice, total }: DamageRoll,
): PlainRoll | number {
  return total ?? inField('damage', () => rollFormula(readFormula(weapon.damage), diceFrom(dice, die)));
}

export function blowOf(context: Context, exchange: Exchange, given: DamageRoll): Blow {
  const { db } = context;
  const weapon = weaponOf(db, exchange);
  const crucial = standingOf(db, exchange).attack?.outcome.crucial ?? false;
  const target = characters.find(db, 'id = ?', exchange.targetCharacterId)?.sheets.sigil;
  return sigilBlow(weapon, rollDamage(context, weapon, given), crucial, target);
}

export function playSigilDamage(context: Context, fightState: FightState, given: DamageRoll): void {
  const { db } = context;
  const exchange = exchangeAt(db, fightState, 'damage');
  settleRolls(db, 'exchangeId', exchange.id);
  landBlow(context, fightState, exchange, blowOf(context, exchange, given));
  nameStep(context, exchange, attackerIn(fightState));
  if (given.dice !== undefined || given.total !== undefined) nameTypedDamage(context);
}

export interface SigilExchangeView {
  game: 'sigil';
  id: number | null;
  stage: SigilStage;
  /** Those of the exchange under way, or else those on offer. */
  targetId: number | null;
  weapon: string | null;
  /** For a further attack. */
  nextTargetId: number | null;
  attackRollId: number | null;
  defenceRollId: number | null;
  /** `dice` is 0 when they cannot be typed one digit each. */
  damage: { formula: string; dice: number };
  blow: Blow | null;
  /** The blow's line in the journal. */
  entryId: number | null;
}

export function sigilExchangeView(db: Db, fightState: FightState, attacker: Fighter): SigilExchangeView {
  const latest = latestExchangeOf(db, attacker.id);
  const exchange = exchangeOf(db, fightState, attacker);
  const { attack, defence, stage }: Standing = exchange ? standingOf(db, exchange) : { stage: 'attack' };
  const weapon = offeredWeapon(sigilSheetOf(attacker), weaponUsedIn(exchange ?? latest));
  const nextTargetId = likelyTarget(fightState, attacker, latest?.targetId)?.id ?? null;
  return {
    game: 'sigil',
    id: exchange?.id ?? null,
    stage,
    targetId: exchange?.targetId ?? nextTargetId,
    weapon: weapon.name || null,
    nextTargetId,
    attackRollId: attack?.id ?? null,
    defenceRollId: defence?.id ?? null,
    damage: damageDiceOf(exchange ? weaponOf(db, exchange) : weapon),
    blow: exchange?.blow ?? null,
    entryId: exchange?.entryId ?? null,
  };
}
