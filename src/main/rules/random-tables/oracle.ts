import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import { evenOdds, oracleOdds } from '@shared/rules/oracle';
import type { Dice } from '../dice/dice';
import { readFormula, rollFormula } from '../dice/formula';

/** House: the answer is yes when a d100 is at most the chance. */
export function askOracle(chance: number, dice: Dice): { total: number; yes: boolean } {
  const { total } = rollFormula(readFormula('d100'), dice);
  return { total, yes: total <= chance };
}

/** What follows `oracle` on a line: the odds, by name or in percent, then the question. Either may be left out. */
export function readQuestion(text: string): { chance: number; question: string } {
  const [, figure, asked = ''] = /^(\d+)(?:\s*%|\s|$)(.*)/s.exec(text) ?? [];
  if (figure) {
    const chance = Number(figure);
    return chance >= 1 && chance <= 99 ? { chance, question: asked.trim() } : refuse('oracle.chance');
  }
  const words = text.split(/\s+/);
  for (const { chance, name } of oracleOdds) {
    for (const spelt of Object.values(name).map(fold)) {
      const { length } = spelt.split(' ');
      if (fold(words.slice(0, length).join(' ')).replace(/[,:]$/, '') === spelt)
        return { chance, question: words.slice(length).join(' ') };
    }
  }
  return { chance: evenOdds, question: text };
}
