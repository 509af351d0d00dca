import type { SigilStage } from '@shared/campaign/fights';
import { sigilSkills } from '@shared/rules/games';
import type { SigilTest, SigilVerdict } from '@shared/rules/rolls';
import type { SigilSheet, SigilWeapon } from '@shared/rules/sheets';
import type { TestRequest } from '@shared/rules/test-request';
import { buildTest } from '../build-test';
import { meanOf, readFormula, totalOf } from '../dice/formula';
import type { Field, Fighter, Form } from '../forecast/field';
import { raised, type GameFlow, type Moves } from '../forecast/game-flow';
import { memo } from '../forecast/memo';
import type { Contender } from '../forecast/position';
import { lookUp } from '../rulebook';
import { actionPenalty, attackTest, dodgeTest, offeredWeapon, sigilBlow, sigilStage } from './exchange';
import { sigilSheets } from './sheet';
import { everySigilRoll } from './test';

type Own = Fighter<SigilSheet>;

function weaponOf({ sheet, lastWeapon }: Contender<SigilSheet>): SigilWeapon {
  return offeredWeapon(sheet, lastWeapon);
}

/** One attack a turn, and a dodge against every hit. */
function moves(field: Field<SigilSheet>): Moves<SigilSheet> {
  const { rules, die } = field;

  // These tests have no edge, so two with the same target fall the same hundred ways.
  const rollsByTarget = new Map<number, SigilVerdict[]>();
  function rollsOf(form: Form, request: TestRequest, actions: number): SigilVerdict[] {
    const test = buildTest('sigil', form, request, rules, [actionPenalty(actions, rules.sigil)]) as SigilTest;
    const rolls = rollsByTarget.get(test.target) ?? everySigilRoll(test, rules.sigil);
    rollsByTarget.set(test.target, rolls);
    return rolls;
  }

  const kitOf = memo(({ start }: Own) => {
    const weapon = weaponOf(start);
    const testOf = (request: TestRequest): ((form: Form) => (actions: number) => SigilVerdict[]) =>
      memo((form: Form) => memo((actions: number) => rollsOf(form, request, actions)));
    return {
      attack: testOf(attackTest(weapon)),
      dodge: testOf(dodgeTest),
      formula: readFormula(weapon.damage),
      damageTo: memo((target: SigilSheet) =>
        memo((total: number) => sigilBlow(weapon, total, false, target).damage),
      ),
    };
  });

  function roll(who: Own, test: 'attack' | 'dodge'): SigilVerdict | undefined {
    const kit = kitOf(who);
    const rolls = (test === 'attack' ? kit.attack : kit.dodge)(who.form)(who.actions++);
    return rolls[die(rolls.length) - 1];
  }

  const landed: SigilVerdict = { roll: 0, success: true, crucial: false };

  function playFrom(from: SigilStage | undefined, attacker: Own, target: Own): void {
    const stage = from === 'defence' ? sigilStage(landed, roll(target, 'dodge')) : from;
    if (stage !== 'damage') return;
    const { formula, damageTo } = kitOf(attacker);
    let total = 0;
    for (let time = 0; time < formula.times; time++) total += totalOf(formula, die);
    field.hurt(target, damageTo(target.form.sheet)(total));
  }

  return {
    attack(attacker) {
      const target = field.targetFor(attacker);
      if (target) playFrom(sigilStage(roll(attacker, 'attack'), undefined), attacker, target);
    },
    finish: (attacker, target, { stage }) => playFrom(stage, attacker, target),
  };
}

/** `2D+1` with 2 more is `2D+3`. Null once it would do less than a point on average. */
function damageWith(damage: string, by: number): string | null {
  const formula = readFormula(damage);
  const constant = formula.constant + by;
  if (formula.times > 1 || meanOf({ ...formula, constant }) < 1) return null;
  const dice = formula.text.split(/(?=[+−])/).filter((part) => /d/i.test(part));
  const added = constant === 0 ? '' : `${constant > 0 ? '+' : '-'}${Math.abs(constant)}`;
  return `${dice.join('')}${added}`.replace(/^\+/, '');
}

export const sigilFlow: GameFlow<SigilSheet> = {
  moves,

  scoresUsed(contender) {
    const { skill, focus } = attackTest(weaponOf(contender));
    return [...new Set([sigilSheets.scoreFor(lookUp(sigilSkills, skill), focus), dodgeTest.score])];
  },

  equipped(contender, lever, by) {
    const { sheet } = contender;
    if (lever === 'armour') {
      const [worn, ...others] = sheet.armour;
      return worn
        ? { ...sheet, armour: [{ ...worn, protection: worn.protection + by }, ...others] }
        : { ...sheet, resistance: sheet.resistance + by };
    }
    const held = weaponOf(contender);
    const damage = sheet.weapons.includes(held) && damageWith(held.damage, by);
    return damage
      ? { ...sheet, weapons: sheet.weapons.map((one) => (one === held ? { ...one, damage } : one)) }
      : null;
  },

  skilled: (sheet, scores, by) => ({
    ...sheet,
    scores: raised(sheet.scores, scores, by),
    minor: sheet.minor === null ? null : sheet.minor + by,
  }),
};
