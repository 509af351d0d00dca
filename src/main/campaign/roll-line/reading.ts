import type { Character } from '@shared/campaign/characters';
import { joined } from '@shared/journal/description';
import type { Label, Lang } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Rulebook } from '@shared/rules/house-rules';
import { percentileTarget } from '@main/rules/line/bots';
import { anyOrder, inOrder, matchAt } from '@main/rules/line/phrases';
import { readWithPurpose } from '@main/rules/line/purpose';
import { isRollLine, readRollLine, type RollLine } from '@main/rules/line/read-line';
import { readSheetLine, type Completer, type SheetLine } from '@main/rules/line/sheet-line';
import { keywordOf, refuseToken, splitLine, tokensOf, type Token } from '@main/rules/line/tokens';
import { difficultyWords, edgeWords } from '@main/rules/line/vocabulary';
import type { Db } from '@main/storage/db';
import { charactersAtHand, type Named } from '../roster/at-hand';
import { actorOf, characters } from '../roster/characters';
import { currentWorld } from '../worlds/worlds';

export interface BarInput {
  line: string;
  lang: Lang;
  /** The GM's pick, for when two characters bear the very same name. */
  characterId?: number;
}

type Asked = { kind: 'roll'; line: RollLine } | (SheetLine & { character: Character });

export interface RollTerms {
  /** Real dice, as typed. */
  dice: string | undefined;
  purpose: string;
  secret: boolean;
}

export type BarLine = { kind: 'journal'; text: string; secret: boolean } | (Asked & RollTerms);

/** Something that the GM may have meant, and the whole line that says it. */
export interface Completion {
  label: string;
  line: string;
  characterId?: number;
}

/** Reads the command bar. Completions are gathered on the way, so a line that is refused still has them. */
export class BarReader {
  completions: Completion[] = [];
  /** The line begins with a character's name, whatever follows. */
  namesSomeone = false;
  /** That character, if there is only one, and how many words their name took. */
  named: { id: number; length: number } | undefined;
  readonly #db: Db;
  readonly #book: Rulebook;
  readonly #input: BarInput;

  constructor(db: Db, book: Rulebook, input: BarInput) {
    this.#db = db;
    this.#book = book;
    this.#input = input;
  }

  read(): BarLine {
    const { line } = this.#input;
    const { asked, dice, purpose: marked } = splitLine(line);
    const [, marks, text = ''] = /^\s*(>>?)(.*)$/s.exec(line) ?? [];
    if (marks) return { kind: 'journal', text: text.trim() || refuse('line.noText'), secret: marks === '>>' };
    const { line: read, purpose: unmarked } = readWithPurpose(asked, (part) => this.#readAsked(part));
    const purpose = joined([unmarked, marked]);
    if (read.kind !== 'roll' && read.kind !== 'test') {
      if (dice !== undefined) refuse('line.unknownWord', { word: '=' });
      if (purpose) refuse('line.unknownWord', { word: purpose });
    }
    // In a purpose the word may be about a secret door, or be the GM's wish. When in doubt, it is secret.
    const secret = /\bsecret\b/i.test(read.kind === 'roll' ? line : purpose);
    return { ...read, dice, purpose, secret: secret || (read.kind === 'test' && read.asked.secret === true) };
  }

  #readAsked(asked: string): Asked {
    const tokens = tokensOf(asked);
    const [first = refuse('line.empty')] = tokens;
    if (isRollLine(asked)) {
      const open = asked.replace(/\ssecret\s*$/i, '');
      this.#completeRollLine(tokens, open);
      return { kind: 'roll', line: readRollLine(open, this.#book) };
    }
    const { character, rest } = this.#takeName(first, tokens);
    const actor = actorOf(this.#db, character, currentWorld(this.#db).game);
    const offer: Completer = (used, names) => this.#offerWords(used, names);
    return { ...readSheetLine(rest, actor, this.#book, this.#input.lang, offer), character };
  }

  /** One choice is only worth offering for the word being typed; several, wherever they are. */
  #offer(used: Token[], choices: Omit<Completion, 'line'>[]): void {
    const { line } = this.#input;
    const [{ start, sign } = { start: 0, sign: '' }] = used;
    const end = used.at(-1)?.end ?? 0;
    if (choices.length < 2 && end < line.length) return;
    this.completions = choices.map((choice) => ({
      ...choice,
      // A name may hold what the line would read as a sign or as dice.
      line: `${line.slice(0, start)}${sign}${choice.label.replace(/\s*[=+]\s*|\s+-\s*/g, ' ')} ${line.slice(end).trimStart()}`,
    }));
  }

  #offerWords(used: Token[], names: Label[]): void {
    this.#offer(
      used,
      names.map((name) => ({ label: name[this.#input.lang] })),
    );
  }

  #completeRollLine(tokens: Token[], asked: string): void {
    const target = percentileTarget(asked);
    if (target !== undefined) {
      const test = `${currentWorld(this.#db).game} ${target}`;
      const rest = this.#input.line.slice(asked.trimEnd().length);
      // After a test, a bare word would be read as part of it.
      const mark = /^\s+(?!secret\s*(=|#|$))\p{L}/iu.test(rest) ? ' #' : '';
      this.completions = [{ label: test, line: test + mark + (rest || ' ') }];
    }
    const keyword = keywordOf(tokens[0]);
    const words = keyword === 'sum' ? difficultyWords(this.#book) : keyword === 'sigil' ? edgeWords : [];
    for (let start = 2; start < tokens.length; start++) {
      const tail = tokens.slice(start);
      const match = matchAt(tail, words, inOrder);
      if (match?.length !== tail.length) continue;
      this.#offerWords(
        tail,
        match.items.map(({ name }) => name),
      );
      return;
    }
  }

  #takeName(first: Token, tokens: Token[]): { character: Character; rest: Token[] } {
    const roster = charactersAtHand(this.#db).map((one) => ({ ...one, names: [one.name] }));
    const among = (kept: (one: Named) => boolean): ReturnType<typeof matchAt<(typeof roster)[0]>> =>
      first.sign ? null : matchAt(tokens, roster.filter(kept), anyOrder);
    const people = among(({ kind }) => kind !== 'template');
    const templates = among(({ kind }) => kind === 'template');
    // While its copies are fighting, a template's name means one of them.
    const match =
      ((templates?.length ?? 0) > (people?.length ?? 0) ? templates : people) ?? refuseToken(first);
    this.namesSomeone = true;
    const used = tokens.slice(0, match.length);
    const picked = match.items.filter(({ id }) => id === this.#input.characterId);
    const found = picked.length > 0 ? picked : match.items;
    this.#offer(
      used,
      found.map(({ id, name }) => ({ label: name, characterId: id })),
    );
    const [one, other] = found;
    if (one && !other) {
      this.named = { id: one.id, length: match.length };
      return { character: characters.get(this.#db, one.id), rest: tokens.slice(match.length) };
    }
    const choices = found.slice(0, 6).map(({ name }) => name);
    return refuse('line.ambiguous', { word: used.map(({ typed }) => typed).join(' '), choices });
  }
}
