import type { Declaration, SumProgress } from '@shared/campaign/fights';
import type { SumRules } from '@shared/rules/house-rules';
import type { SumSheet } from '@shared/rules/sheets';
import type { Field, Fighter, Form } from '../forecast/field';
import { raised, type GameFlow, type Moves } from '../forecast/game-flow';
import { memo } from '../forecast/memo';
import type { Contender } from '../forecast/position';
import { canAct, isFighting } from '../turn-order';
import { attackOf, stageOf } from './exchange';
import { rollPool } from './pool';
import { diceIn, fittedTo, poolAptitudes, preselectedDefence, usualAction, weaponOf } from './split';

type Own = Fighter<SumSheet>;

/** With the weapon that the Table would offer, and the balanced split. */
function usualAttack({ sheet, declaration: last }: Contender<SumSheet>, rules: SumRules): Declaration {
  const attacked = last && last.action !== 'other';
  return fittedTo(
    sheet,
    attacked ? { action: last.action, weapon: last.weapon } : { action: usualAction(sheet) },
    rules,
  );
}

function moves(field: Field<SumSheet>): Moves<SumSheet> {
  const { rules, die, fighters } = field;

  const choicesOf = memo(({ start }: Own) => {
    const guard = fittedTo(start.sheet, { action: 'other' }, rules.sum);
    return {
      guard,
      usual: start.side === 'neutral' ? guard : usualAttack(start, rules.sum),
      made: start.declaration ? fittedTo(start.sheet, start.declaration, rules.sum) : guard,
    };
  });

  const stances = memo((form: Form<SumSheet>) =>
    memo((declaration: Declaration) => ({
      defence: diceIn(form, declaration, 'defence', rules),
      attackOn: memo((target: SumSheet) => attackOf(form, declaration, target, rules)),
    })),
  );
  const stanceOf = (who: Own): ReturnType<ReturnType<typeof stances>> =>
    stances(who.form)((who.declared && who.declaration) || choicesOf(who).guard);

  function declare(who: Own, declaring: boolean): void {
    who.target = undefined;
    if (who.declared) {
      who.declaration = choicesOf(who).made;
      if (who.declaration.action !== 'other') who.target = field.byId.get(who.declaration.targetId);
    } else if (declaring && canAct(who)) {
      who.declared = true;
      who.declaration = choicesOf(who).usual;
      who.target = field.targetFor(who);
    }
  }

  /** Their attack is no longer to come. */
  function withdraw(who: Own): void {
    if (who.target) who.target.threats--;
    who.target = undefined;
  }

  function exchange(attacker: Own, target: Own, progress: SumProgress): void {
    const attack = stanceOf(attacker).attackOn(target.form.sheet);
    const left = Math.max(0, stanceOf(target).defence - target.defenceUsed);
    let need = stageOf(attack, progress, left);
    while ('stage' in need) {
      if (need.stage === 'attack') progress.attack = rollPool(need.dice, die);
      else if (need.stage === 'violence') progress.violence = rollPool(need.dice, die);
      else {
        progress.defence = rollPool(preselectedDefence(left, target.threats + 1), die);
        target.defenceUsed += progress.defence.size;
      }
      need = stageOf(attack, progress, left);
    }
    field.hurt(target, need.damage);
    if (target.down) withdraw(target);
  }

  return {
    openRound(declaring, active) {
      for (const who of fighters) who.threats = 0;
      for (const who of fighters) {
        declare(who, declaring);
        if (!isFighting(who) || (who.acted && who !== active)) who.target = undefined;
        if (who.target) who.target.threats++;
      }
    },
    attack(attacker) {
      const declared = attacker.target;
      withdraw(attacker);
      if (!attacker.declared || attacker.declaration?.action === 'other') return;
      const target = declared && isFighting(declared) ? declared : field.targetFor(attacker);
      if (target) exchange(attacker, target, { attack: undefined, defence: undefined, violence: undefined });
    },
    finish(attacker, target, { progress: { attack, defence, violence } = {} }) {
      exchange(attacker, target, { attack, defence, violence });
    },
  };
}

export const sumFlow: GameFlow<SumSheet> = {
  moves,

  scoresUsed: (contender, rules) => poolAptitudes(usualAttack(contender, rules.sum).action),

  equipped(contender, lever, by, rules) {
    const { sheet } = contender;
    if (lever === 'armour') {
      const [worn, ...others] = sheet.armour;
      return worn ? { ...sheet, armour: [{ ...worn, protection: worn.protection + by }, ...others] } : null;
    }
    const held = weaponOf(sheet, usualAttack(contender, rules.sum));
    const weapons = sheet.weapons.map((one) => (one === held ? { ...one, power: one.power + by } : one));
    return held ? { ...sheet, weapons } : null;
  },

  skilled: (sheet, scores, by) => ({ ...sheet, scores: raised(sheet.scores, scores, by) }),
};
