import { attempt, refuse, Refusal, type Problem } from '@shared/problems';
import { looksLikeDice } from '../dice/formula';
import { keywordOf, tokensOf, type Token } from './tokens';

// Not “for”, which is how a French GM shortens Force.
const introducers = ['to', 'pour'];

// What a dice bot would obey after the dice: `kh1`, `x 2`, `drop lowest`.
const botOrder = /^([a-z]{1,2}\d.*|[dkx]|drop|keep|reroll|explode)$/;

// What a GM adds as an afterthought, and which is no word of either language: `k3`, `dl`, `x2`, `adv`.
const shorthand = /^(\d*d[\d%].*|[kd][hl]\d*|[kx×*/]\d+|adv|av|desav)$/;

// Arithmetic that is spelt out, before a number: `plus 3`, `moins 1`, `x 2`.
const operator = /^(plus|minus|moins|times|fois|[x×*/])$/;

/** A modifier, an edge or more dice would change the roll, so they are never passed over as words. */
function changesTheRoll({ word, sign }: Token, index: number, words: Token[]): boolean {
  if (operator.test(word)) return /^\d/.test(words[index + 1]?.word ?? '');
  return (sign !== '' && /^\d/.test(word)) || shorthand.test(word);
}

interface Ending {
  start: number;
  /** The first of its words that would change the roll. */
  change: Token | undefined;
}

/** Where a purpose may begin. After plain dice any word does, since no skill can follow them. */
function endingsOf(asked: string): Ending[] {
  const tokens = tokensOf(asked);
  const plain = looksLikeDice(asked);
  return tokens.flatMap((token, index) => {
    const words = tokens.slice(index);
    const begins = plain
      ? /^\p{L}/u.test(token.word) && !keywordOf(token) && !botOrder.test(token.word)
      : introducers.includes(token.word) && words.length > 1;
    const change = words.find(changesTheRoll);
    return index > 0 && begins && !token.sign && change !== token ? [{ start: token.start, change }] : [];
  });
}

/**
 * Reads a line that may end on what the roll is for. All that can be read as part of the roll is, and what comes
 * before the purpose must read whole: a misspelt skill is refused by name.
 */
export function readWithPurpose<Line>(
  asked: string,
  read: (asked: string) => Line,
): { line: Line; purpose: string } {
  let problem: Problem = { code: 'line.empty' };
  const endings = endingsOf(asked);
  const starts = endings.filter(({ change }) => !change).map(({ start }) => start);
  // Dice hold no words, so a later start could only blame the purpose for what is wrong with them.
  for (const start of [asked.length, ...(looksLikeDice(asked) ? starts.slice(0, 1) : starts)]) {
    const reading = attempt(() => read(asked.slice(0, start)));
    if (reading.ok) return { line: reading.value, purpose: asked.slice(start).trim() };
    ({ problem } = reading);
  }
  const [first] = endings;
  if (
    problem.code === 'line.unknownWord' &&
    first?.change &&
    attempt(() => read(asked.slice(0, first.start))).ok
  )
    refuse('line.afterPurpose', { word: first.change.typed });
  throw new Refusal(problem);
}
