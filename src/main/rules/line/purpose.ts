import { attempt, Refusal, type Problem } from '@shared/problems';
import { looksLikeDice } from '../dice/formula';
import { keywordOf, tokensOf, type Token } from './tokens';

// Not “for”, which is how a French GM shortens Force.
const introducers = ['to', 'pour'];

// What a dice bot would obey after the dice: `kh1`, `x 2`, `drop lowest`.
const botOrder = /^([a-z]{1,2}\d.*|[dkx]|drop|keep|reroll|explode)$/;

// What a GM adds as an afterthought, and which is no word of either language: `k3`, `dl`, `x2`, `adv`.
const shorthand = /^(\d*d[\d%].*|[kd][hl]\d*|[kx]\d+|adv|av|desav)$/;

/** A modifier, an edge or more dice would change the roll, so they are never passed over as words. */
function changesTheRoll(token: Token): boolean {
  return (token.sign !== '' && /^\d/.test(token.word)) || shorthand.test(token.word);
}

/** Where a purpose may begin. After plain dice any word does, since no skill can follow them. */
function startsOf(asked: string): number[] {
  const tokens = tokensOf(asked);
  const plain = looksLikeDice(asked);
  const starts = tokens.flatMap((token, index) => {
    const words = tokens.slice(index);
    const begins = plain
      ? /^\p{L}/u.test(token.word) && !keywordOf(token) && !botOrder.test(token.word)
      : introducers.includes(token.word) && words.length > 1;
    return index > 0 && begins && !token.sign && !words.some(changesTheRoll) ? [token.start] : [];
  });
  // Dice hold no words, so a later start could only blame the purpose for what is wrong with them.
  return plain ? starts.slice(0, 1) : starts;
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
  for (const start of [asked.length, ...startsOf(asked)]) {
    const reading = attempt(() => read(asked.slice(0, start)));
    if (reading.ok) return { line: reading.value, purpose: asked.slice(start).trim() };
    ({ problem } = reading);
  }
  throw new Refusal(problem);
}
