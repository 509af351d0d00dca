import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import { readNumber } from '../dice/formula';

const longestLine = 1000;

export interface Token {
  /** As typed, sign included, for messages. */
  typed: string;
  /** Folded, without its sign. */
  word: string;
  sign: '' | '+' | '-';
  /** Where it stands in the line, for completion. */
  start: number;
  end: number;
}

// What chat bots want before a roll: `/r`, `!roll`.
const botPrefix = /^\s*[/!]r(?:oll)?(?=\s|\d|d[\d%]|$)/i;
// `#2` is part of a name, as in Guard #2. The purpose ends where real dice begin, even mistyped ones.
const markedPurpose = /#(?!\d)(.*?)(?=(?<![<>])=(?:[\s\d&é"'(è_çà/,;-]*|\s*\d[^=]*)$|$)/su;

export interface LineParts {
  /** Its tokens stand where they do in the line. */
  asked: string;
  /** What follows `=`. */
  dice: string | undefined;
  /** What follows `#`. */
  purpose: string;
}

export function splitLine(line: string): LineParts {
  if (line.length > longestLine) refuse('line.tooLong', { limit: longestLine });
  const purpose = markedPurpose.exec(line)?.[1]?.trim() ?? '';
  const rest = line.replace(markedPurpose, '').replace(botPrefix, (prefix) => ' '.repeat(prefix.length));
  const equals = rest.search(/(?<![<>])=/);
  return equals < 0
    ? { asked: rest, dice: undefined, purpose }
    : { asked: rest.slice(0, equals), dice: rest.slice(equals + 1), purpose };
}

// A hyphen between letters belongs to the word (Jean-Luc); any other is a minus.
const tokenPattern = /(?:([+\-−–])\s*)?((?:[^\s+\-−–]|(?<=\p{L})-(?=\p{L}))+)|\S/gu;

export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(tokenPattern), ({ 0: typed, 1: sign = '', 2: word, index }) => ({
    typed,
    word: fold(word ?? typed),
    sign: fold(sign) as Token['sign'],
    start: index,
    end: index + typed.length,
  }));
}

/** Undefined when the token is not a number. `55%` is 55. */
export function numberIn(token: Token | undefined): number | undefined {
  const digits = token && /^(\d+)%?$/.exec(token.word)?.[1];
  if (!digits) return undefined;
  return token.sign === '-' ? 0 - readNumber(digits) : readNumber(digits);
}

export function refuseToken(token: Token): never {
  return refuse(/^[+-]$/.test(token.word) ? 'line.needsNumber' : 'line.unknownWord', { word: token.typed });
}

export const keywords = {
  advantage: ['adv', 'advantage', 'av', 'avantage'],
  disadvantage: ['dis', 'disadvantage', 'desav', 'desavantage'],
  luck: ['luck', 'chance'],
  pool: ['pool', 'reserve'],
  versus: ['vs', 'contre'],
  task: ['task', 'tache'],
  sigil: ['sigil'],
  sum: ['sum'],
};

export type Keyword = keyof typeof keywords;

export function keywordOf(token: Token | undefined): Keyword | undefined {
  if (!token || token.sign) return undefined;
  return (Object.keys(keywords) as Keyword[]).find((keyword) => keywords[keyword].includes(token.word));
}
