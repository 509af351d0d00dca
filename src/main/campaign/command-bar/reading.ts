import type { Character } from '@shared/campaign/characters';
import type { Label, Lang } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Rulebook } from '@shared/rules/house-rules';
import { anyOrder, inOrder, matchAt } from '@main/rules/line/phrases';
import { isRollLine, readRollLine, type RollLine } from '@main/rules/line/read-line';
import { readSheetLine, type SheetLine } from '@main/rules/line/sheet-line';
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

export type BarLine =
  | { kind: 'journal'; text: string; secret: boolean }
  | { kind: 'roll'; line: RollLine; dice: string | undefined; secret: boolean }
  | (SheetLine & { character: Character; dice: string | undefined });

/** Something that the GM may have meant, and the whole line that says it. */
export interface Completion {
  label: string;
  line: string;
  characterId?: number;
}

/** Reads the command bar. Completions are gathered on the way, so a line that is refused still has them. */
export class BarReader {
  completions: Completion[] = [];
  readonly #db: Db;
  readonly #book: Rulebook;
  readonly #input: BarInput;

  constructor(db: Db, book: Rulebook, input: BarInput) {
    this.#db = db;
    this.#book = book;
    this.#input = input;
  }

  read(): BarLine {
    const { line, lang } = this.#input;
    const { asked, dice } = splitLine(line);
    const [, marks, text = ''] = /^\s*(>>?)(.*)$/s.exec(line) ?? [];
    if (marks) return { kind: 'journal', text: text.trim() || refuse('line.noText'), secret: marks === '>>' };
    const tokens = tokensOf(asked);
    const [first = refuse('line.empty')] = tokens;
    if (isRollLine(asked)) {
      this.#completeRollLine(tokens);
      const open = asked.replace(/\ssecret\s*$/i, '');
      return { kind: 'roll', line: readRollLine(open, this.#book), dice, secret: open !== asked };
    }
    const { character, rest } = this.#takeName(first, tokens);
    const actor = actorOf(this.#db, character, currentWorld(this.#db).game);
    const read = readSheetLine(rest, actor, this.#book, lang, (used, names) => this.#offerWords(used, names));
    if (read.kind !== 'test' && dice !== undefined) refuse('line.unknownWord', { word: '=' });
    return { ...read, character, dice };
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

  #completeRollLine(tokens: Token[]): void {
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
    const used = tokens.slice(0, match.length);
    const picked = match.items.filter(({ id }) => id === this.#input.characterId);
    const found = picked.length > 0 ? picked : match.items;
    this.#offer(
      used,
      found.map(({ id, name }) => ({ label: name, characterId: id })),
    );
    const [one, other] = found;
    if (one && !other)
      return { character: characters.get(this.#db, one.id), rest: tokens.slice(match.length) };
    const choices = found.slice(0, 6).map(({ name }) => name);
    return refuse('line.ambiguous', { word: used.map(({ typed }) => typed).join(' '), choices });
  }
}
