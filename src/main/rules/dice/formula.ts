import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { PlainRoll } from '@shared/rules/rolls';
import { mostDice, mostDiceForOdds, rollEach, rollPair, type Dice, type Die } from './dice';

interface Handful {
  sign: number;
  count: number;
  sides: number;
  keep: number;
  /** Whether the dice that are kept are the lowest. */
  lowest: boolean;
}

/** Plain dice, such as `2D+1`, `4d6k3` or `3x2d6`. */
export interface Formula {
  text: string;
  handfuls: Handful[];
  constant: number;
  /** How many separate rolls. */
  times: number;
}

const mostSides = 1000;
const mostTimes = 100;
const largestNumber = 1_000_000;

export function looksLikeDice(text: string): boolean {
  return /^\s*[+-]?\s*(\d|d(?![a-z']))/.test(fold(text));
}

export function readFormula(text: string): Formula {
  const [, times = '1', once = text] = /^\s*(\d+)\s*[x×](.*)$/is.exec(text) ?? [];
  const formula: Formula = { text: '', handfuls: [], constant: 0, times: readNumber(times) };
  if (formula.times < 1 || formula.times > mostTimes) refuse('dice.times', { limit: mostTimes });
  const parts = once.replace(/[−–]/g, '-').split(/(?=[+-])/);
  for (const part of parts.map((raw) => raw.trim()).filter(Boolean)) {
    const sign = part.startsWith('-') ? -1 : 1;
    const unsigned = part.replace(/^[+-]\s*/, '') || refuse('line.needsNumber', { word: part });
    const [word = unsigned, extra] = unsigned.split(/\s+/);
    if (/^\d+$/.test(word)) formula.constant += sign * readNumber(word);
    else formula.handfuls.push(readHandful(word, sign));
    if (extra) refuse('line.unknownWord', { word: extra });
    formula.text += (sign < 0 ? '−' : formula.text && '+') + word;
  }
  if (!formula.text) refuse('line.empty');
  if (formula.times > 1) formula.text = `${formula.times}×${formula.text}`;
  if (sidesOf(formula, mostDice) === null) refuse('dice.tooManyToRoll', { limit: mostDice });
  return formula;
}

export function readNumber(word: string): number {
  return Number(word) <= largestNumber ? Number(word) : refuse('line.numberTooBig', { word });
}

/** `k` keeps the highest and `d` drops the lowest, unless `h` or `l` says which. With no number, it is one die. */
function readHandful(word: string, sign: number): Handful {
  const [, many, size, choice, end, chosen] =
    /^(\d*)d(\d*|%)(?:([kd])([hl]?)(\d*))?$/.exec(word.toLowerCase()) ?? refuse('line.unknownWord', { word });
  const count = Number(many || 1);
  const sides = size === '%' ? 100 : Number(size || 10);
  const named = Number(chosen || 1);
  const keep = choice === 'k' ? named : choice === 'd' ? count - named : count;
  if (sides < 2 || sides > mostSides) refuse('dice.sides', { word });
  if (keep < 1 || keep > count) refuse('dice.count', { word });
  return { sign, count, sides, keep, lowest: end === (choice === 'k' ? 'l' : 'h') };
}

/** The size of each die to roll, or null if there are more than `limit`. */
function sidesOf({ handfuls, times }: Formula, limit: number): number[] | null {
  if (handfuls.reduce((total, { count }) => total + count, 0) * times > limit) return null;
  const once = handfuls.flatMap(({ count, sides }) => Array<number>(count).fill(sides));
  return Array.from({ length: times }, () => once).flat();
}

export function diceOf(formula: Formula): number[] {
  return sidesOf(formula, mostDice) ?? [];
}

/** On a real table, a lone d100 is a tens die and a units die. */
function facesOf(sides: number[], dice: Dice): number[] {
  if (sides.join() !== '100' || !Array.isArray(dice) || dice.length !== 2) return rollEach(sides, dice);
  const [tens, units] = rollPair(dice);
  return [tens * 10 + units || 100];
}

/** Of one roll, however many times it is made. */
export function totalOf({ handfuls, constant }: Formula, die: Die): number {
  let total = constant;
  for (const { sign, count, sides, keep, lowest } of handfuls) {
    const faces: number[] = [];
    while (faces.length < count) faces.push(die(sides));
    if (keep < count) faces.sort((a, b) => (lowest ? a - b : b - a)).splice(keep);
    for (const face of faces) total += sign * face;
  }
  return total;
}

export function rollFormula(formula: Formula, dice: Dice): PlainRoll {
  const faces = facesOf(diceOf(formula), dice);
  const left = [...faces];
  const totals = Array.from({ length: formula.times }, () => totalOf(formula, () => left.shift() ?? 0));
  const total = totals.reduce((sum, one) => sum + one);
  return { kind: 'plain', formula: formula.text, faces, total, ...(totals.length > 1 && { totals }) };
}

/** Of one roll, however many times it is made. */
export function meanOf(formula: Formula): number {
  if (!sidesOf({ ...formula, times: 1 }, mostDiceForOdds))
    refuse('dice.tooManyForOdds', { limit: mostDiceForOdds });
  return formula.handfuls.reduce((mean, handful) => {
    const { sign, keep, sides, lowest } = handful;
    // The lowest dice are the highest of dice numbered backwards.
    return mean + sign * (lowest ? keep * (sides + 1) - meanOfHighest(handful) : meanOfHighest(handful));
  }, formula.constant);
}

/** The kept dice add up to how many of them reach 1, plus how many reach 2, and so on. */
function meanOfHighest({ count, sides, keep }: Handful): number {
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
