import type { State, Track } from '@shared/campaign/characters';
import type { Label, Lang } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import type { Rulebook, StateRule } from '@shared/rules/house-rules';
import { tracksOf } from '../health';
import type { Actor } from '../modifiers';
import { inOrder, matchAt, type Nameable } from './phrases';
import { numberIn, refuseToken, type Token } from './tokens';
import { wordsFor, type Asked, type Skilled } from './vocabulary';

/** What follows a character's name on the command bar. */
export type SheetLine =
  | { kind: 'test'; asked: Asked }
  | { kind: 'health'; change: number; track: Track }
  | { kind: 'giveState'; rule: StateRule; rounds: number | undefined; hours?: number }
  | { kind: 'endState'; state: State };

/** Hears of each run of tokens that was looked up, with all that it could be the beginning of. */
export type Completer = (tokens: Token[], names: Label[]) => void;

interface Reader {
  tokens: Token[];
  lang: Lang;
  complete: Completer;
}

function nameable<Item extends { name: Label }>(items: Item[]): (Item & Nameable)[] {
  return items.map((item) => ({ ...item, names: Object.values(item.name) }));
}

/** Takes the one item that the next tokens name. Several, or none, is a refusal: it never guesses. */
function take<Item extends Nameable & { name: Label }>(
  { tokens, lang, complete }: Reader,
  first: Token,
  items: Item[],
): Item {
  const match = matchAt(tokens, items, inOrder) ?? refuseToken(first);
  const used = tokens.splice(0, match.length);
  const [item, other] = match.items;
  complete(
    used,
    match.items.map(({ name }) => name),
  );
  if (item && !other) return item;
  const choices = match.items.map(({ name }) => name[lang]);
  return refuse('line.ambiguous', { word: used.map(({ typed }) => typed).join(' '), choices });
}

function finish<Line>({ tokens }: Reader, line: Line): Line {
  return tokens[0] ? refuseToken(tokens[0]) : line;
}

function readState(reader: Reader, first: Token, actor: Actor, book: Rulebook): SheetLine {
  if (first.sign === '-') {
    const held = nameable(actor.states);
    const known = !matchAt(reader.tokens, held, inOrder) && take(reader, first, nameable(book.states));
    if (known) refuse('state.absent', { name: actor.name, state: known.name });
    return finish(reader, { kind: 'endState', state: take(reader, first, held) });
  }
  const rule = take(reader, first, nameable(book.states.filter(({ game }) => game === actor.sheet.game)));
  const [count] = reader.tokens;
  const [, hours] =
    /^([1-9]\d{0,2}) ?(?:h|hours?|heures?)$/.exec(
      reader.tokens.map(({ sign, word }) => sign + word).join(' '),
    ) ?? [];
  if (hours) return { kind: 'giveState', rule, rounds: undefined, hours: Number(hours) };
  const rounds =
    count && !count.sign && /^[1-9]\d{0,2}$/.test(count.word) ? numberIn(reader.tokens.shift()) : undefined;
  return finish(reader, { kind: 'giveState', rule, rounds });
}

/** Null when more follows than the name of a track: the number is then a test's modifier. */
function readHealth(reader: Reader, change: number, actor: Actor, book: Rulebook): SheetLine | null {
  const tracks = nameable(tracksOf(actor.sheet, book));
  const rest = { ...reader, tokens: reader.tokens.slice(1) };
  const [next] = rest.tokens;
  if (next && (next.sign || !matchAt(rest.tokens, tracks, inOrder))) return null;
  const track = next ? take(rest, next, tracks) : tracks[0];
  return track ? finish(rest, { kind: 'health', change, track }) : null;
}

function readTest(
  reader: Reader,
  actor: { name: string; sheet: Skilled },
  book: Rulebook,
): Extract<SheetLine, { kind: 'test' }> {
  const words = wordsFor(actor.sheet, book);
  const asked: Asked = {};
  for (let token = reader.tokens[0]; token; token = reader.tokens[0]) {
    if (token.sign) {
      asked.modifier = (asked.modifier ?? 0) + (numberIn(reader.tokens.shift()) ?? refuseToken(token));
      continue;
    }
    const { adds } = take(reader, token, words);
    const keys = Object.keys(adds) as (keyof Asked)[];
    if (keys.some((key) => (asked[key] ?? adds[key]) !== adds[key]))
      refuse('line.twice', { word: token.typed });
    Object.assign(asked, adds);
  }
  const announced = asked.score ?? asked.skill ?? asked.luck;
  return announced ? { kind: 'test', asked } : refuse('line.needsScore', { word: actor.name });
}

/** A test with no name before it, as a note writes one. */
export function readTestOfAnyone(tokens: Token[], game: Game, book: Rulebook): Asked {
  const reader: Reader = { tokens, lang: 'en', complete: () => undefined };
  return readTest(reader, { name: '', sheet: { game, skills: [] } }, book).asked;
}

/** `fatigue -1` says the same as `-1 fatigue`, unless that word could also begin a test. */
function withChangeFirst(tokens: Token[], actor: Actor, book: Rulebook): Token[] {
  const [name, last] = [tokens.slice(0, -1), tokens.slice(-1)];
  const isTrack = matchAt(name, nameable(tracksOf(actor.sheet, book)), inOrder)?.length === name.length;
  return isTrack && last[0]?.sign && !matchAt(name, wordsFor(actor.sheet, book), inOrder)
    ? [...last, ...name]
    : [...tokens];
}

export function readSheetLine(
  tokens: Token[],
  actor: Actor,
  book: Rulebook,
  lang: Lang,
  complete: Completer,
): SheetLine {
  const reader = { tokens: withChangeFirst(tokens, actor, book), lang, complete };
  const [first] = reader.tokens;
  if (!first?.sign) return readTest(reader, actor, book);
  const change = numberIn(first);
  if (change === undefined) return readState(reader, first, actor, book);
  return (change === 0 ? null : readHealth(reader, change, actor, book)) ?? readTest(reader, actor, book);
}
