import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { PlainRoll } from '@shared/rules/rolls';
import { mostDice, mostDiceForOdds, rollEach, type Dice } from './dice';

interface Handful {
  sign: number;
  count: number;
  sides: number;
  keep: number;
}

/** Plain dice, such as `2D+1` or `3d10kh1`. */
export interface Formula {
  text: string;
  handfuls: Handful[];
  constant: number;
}

const mostSides = 1000;
const largestNumber = 1_000_000;

export function looksLikeDice(text: string): boolean {
  return /^\s*[+-]?\s*(\d|d(?![a-z']))/.test(fold(text));
}

export function readFormula(text: string): Formula {
  const formula: Formula = { text: '', handfuls: [], constant: 0 };
  const parts = text.replace(/[−–]/g, '-').split(/(?=[+-])/);
  for (const part of parts.map((raw) => raw.trim()).filter(Boolean)) {
    const sign = part.startsWith('-') ? -1 : 1;
    const word = part.replace(/^[+-]\s*/, '') || refuse('line.needsNumber', { word: part });
    if (/^\d+$/.test(word)) formula.constant += sign * readNumber(word);
    else formula.handfuls.push(readHandful(word, sign));
    formula.text += (sign < 0 ? '−' : formula.text && '+') + word;
  }
  if (!formula.text) refuse('line.empty');
  if (sidesOf(formula, mostDice) === null) refuse('dice.tooManyToRoll', { limit: mostDice });
  return formula;
}

export function readNumber(word: string): number {
  return Number(word) <= largestNumber ? Number(word) : refuse('line.numberTooBig', { word });
}

function readHandful(word: string, sign: number): Handful {
  const [first = word, extra] = word.split(/\s+/);
  const parts = /^(\d*)d(\d*|%)(?:kh(\d+))?$/i.exec(first) ?? refuse('line.unknownWord', { word: first });
  if (extra) refuse('line.unknownWord', { word: extra });
  const count = Number(parts[1] || 1);
  const sides = parts[2] === '%' ? 100 : Number(parts[2] || 10);
  const keep = Number(parts[3] ?? count);
  if (sides < 2 || sides > mostSides) refuse('dice.sides', { word });
  if (keep < 1 || keep > count) refuse('dice.count', { word });
  return { sign, count, sides, keep };
}

/** The size of each die to roll, or null if there are more than `limit`. */
function sidesOf({ handfuls }: Formula, limit: number): number[] | null {
  if (handfuls.reduce((total, { count }) => total + count, 0) > limit) return null;
  return handfuls.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
}

export function diceOf(formula: Formula): number[] {
  return sidesOf(formula, mostDice) ?? [];
}

export function rollFormula(formula: Formula, dice: Dice): PlainRoll {
  const faces = rollEach(diceOf(formula), dice);
  const left = [...faces];
  let total = formula.constant;
  for (const { sign, count, keep } of formula.handfuls) {
    const highestFirst = left.splice(0, count).sort((a, b) => b - a);
    for (const face of highestFirst.slice(0, keep)) total += sign * face;
  }
  return { kind: 'plain', formula: formula.text, faces, total };
}

export function meanOf(formula: Formula): number {
  if (!sidesOf(formula, mostDiceForOdds)) refuse('dice.tooManyForOdds', { limit: mostDiceForOdds });
  return formula.handfuls.reduce(
    (mean, handful) => mean + handful.sign * meanKept(handful),
    formula.constant,
  );
}

/** The kept dice add up to how many of them reach 1, plus how many reach 2, and so on. */
function meanKept({ count, sides, keep }: Handful): number {
  if (keep === count) return (count * (sides + 1)) / 2;
  let mean = keep;
  for (let face = 2; face <= sides; face++) {
    const reaches = (sides - face + 1) / sides;
    // Binomial terms as logarithms: with 200 dice the first ones are too small for a float.
    let logChance = count * Math.log(1 - reaches);
    for (let dice = 1; dice <= count; dice++) {
      logChance += Math.log(((count - dice + 1) / dice) * (reaches / (1 - reaches)));
      mean += Math.min(dice, keep) * Math.exp(logChance);
    }
  }
  return mean;
}
