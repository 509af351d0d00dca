import type { Label } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { HouseRules } from '@shared/rules/house-rules';
import { sumOf, type SigilTest, type SumTest, type Term } from '@shared/rules/rolls';
import { mostDice } from '../dice/dice';
import { looksLikeDice, readFormula, readNumber, type Formula } from '../dice/formula';
import { fewestAttempts, mostAttempts } from '../sigil/extended-task';
import { edgeOf } from '../sigil/test';
import { luckRoll } from '../sum/test';
import { poolComparedIn } from './bots';
import { keywordOf, numberIn, refuseToken, tokensOf, type Token } from './tokens';

/** A roll that needs no sheet. */
export type RollLine =
  | SigilTest
  | SumTest
  | { kind: 'task'; test: SigilTest; score: number; attempts: number }
  | { kind: 'pool'; size: number; against: number | null }
  | { kind: 'plain'; formula: Formula };

export function isRollLine(asked: string): boolean {
  const keyword = keywordOf(tokensOf(asked)[0]);
  return keyword === 'sigil' || keyword === 'sum' || keyword === 'pool' || looksLikeDice(asked);
}

/** Reads the part of a line before `=`. What it cannot read is refused by name, never guessed. */
export function readRollLine(asked: string, rules: HouseRules): RollLine {
  const [first, ...rest] = tokensOf(asked);
  if (!first) return refuse('line.empty');
  const keyword = keywordOf(first);
  if (keyword === 'sigil') return readSigil(first, rest);
  if (keyword === 'sum') return readSum(first, rest, rules);
  if (keyword === 'pool') return readPool(first, rest);
  if (!looksLikeDice(asked)) refuseToken(first);
  const size = poolComparedIn(asked);
  if (size !== undefined) return poolOf(size, null);
  const formula = readFormula(asked);
  return formula.handfuls.length > 0 ? { kind: 'plain', formula } : refuseToken(first);
}

/** Takes the number that must follow `keyword` off the front of `tokens`. */
function takeNumber(keyword: Token, tokens: Token[]): number {
  const token = tokens.shift() ?? refuse('line.needsNumber', { word: keyword.typed });
  return numberIn(token) ?? refuseToken(token);
}

function modifierIn(token: Token): Term {
  return { amount: (token.sign ? numberIn(token) : undefined) ?? refuseToken(token) };
}

function readSigil(first: Token, tokens: Token[]): RollLine {
  const terms: Term[] = [{ amount: takeNumber(first, tokens) }];
  const said = new Set<string>();
  let task: { score: number; attempts: number } | undefined;
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    const keyword = keywordOf(token);
    if (keyword === 'advantage' || keyword === 'disadvantage') said.add(keyword);
    else if (keyword !== 'task') terms.push(modifierIn(token));
    else task = task ? refuse('line.twice', { word: token.typed }) : takeTask(tokens);
  }
  const edge = edgeOf(said.has('advantage'), said.has('disadvantage'));
  const test: SigilTest = { kind: 'sigil', title: [], terms, target: sumOf(terms), edge };
  return task ? { kind: 'task', test, ...task } : test;
}

function takeTask(tokens: Token[]): { score: number; attempts: number } {
  let written = '';
  while (!/\/\d/.test(written) && tokens[0] && /^[\d/]+$/.test(tokens[0].typed)) {
    written += `${tokens[0].typed} `.replace('/ ', '/');
    tokens.shift();
  }
  const [, score = '0', attempts = '0'] = /^(\d+) ?\/(\d+) $/.exec(written) ?? [];
  const task = { score: readNumber(score), attempts: readNumber(attempts) };
  const possible = task.score > 0 && task.attempts >= fewestAttempts && task.attempts <= mostAttempts;
  return possible ? task : refuse('line.task');
}

function readSum(first: Token, tokens: Token[], rules: HouseRules): SumTest {
  if (keywordOf(tokens[0]) === 'luck') return tokens[1] ? refuseToken(tokens[1]) : luckRoll;
  const terms: Term[] = [{ amount: takeNumber(first, tokens) }];
  const title: Label[] = [];
  for (let token = tokens[0]; token; token = tokens[0]) {
    const found = difficultyAt(tokens, rules);
    if (found && title.length > 0) refuse('line.twice', { word: token.typed });
    if (found) title.push(found.name);
    terms.push(found ? { amount: found.modifier, name: found.name } : modifierIn(token));
    tokens.splice(0, found?.length ?? 1);
  }
  return { kind: 'sum', title, terms, target: sumOf(terms), luck: false };
}

/** The longest step of the ladder that the tokens spell out, in either language. */
function difficultyAt(
  tokens: Token[],
  rules: HouseRules,
): { name: Label; modifier: number; length: number } | undefined {
  return rules.sum.difficulties
    .flatMap((step) => Object.values(step.name).map((name) => ({ step, words: tokensOf(name) })))
    .filter(({ words }) =>
      words.every(({ typed }, index) => fold(typed) === fold(tokens[index]?.typed ?? '')),
    )
    .map(({ step, words }) => ({ ...step, length: words.length }))
    .sort((a, b) => b.length - a.length)[0];
}

function readPool(first: Token, tokens: Token[]): RollLine {
  const takeSize = (keyword: Token): number =>
    tokens[0]?.sign ? refuseToken(tokens[0]) : takeNumber(keyword, tokens);
  const size = takeSize(first);
  const versus = keywordOf(tokens[0]) === 'versus' ? tokens.shift() : undefined;
  const against = versus ? takeSize(versus) : null;
  if (tokens[0]) refuseToken(tokens[0]);
  return poolOf(size, against);
}

function poolOf(size: number, against: number | null): RollLine {
  if (size + (against ?? 0) > mostDice) refuse('dice.tooManyToRoll', { limit: mostDice });
  return { kind: 'pool', size, against };
}
