import type { Token } from 'markdown-it';
import { replaceRanges, type Range } from '@shared/markdown/code';
import { hiddenMark, withHiddenMarked } from '@shared/markdown/hidden';
import { referencesIn } from '@shared/markdown/references';
import { bodyOf } from './embeds';
import { lineStartsIn } from './lines';
import { parser } from './parser';
import { sectionsOf, type SectionFinder } from './sections';

/** A note's text, for finding again what the screen gave the line of. */
export class Source {
  readonly text: string;
  /** As long as `text`. A link is only letters, so that its bar parts no cells. */
  readonly linkless: string;
  readonly blocks: Token[] = [];
  readonly sectionOf: SectionFinder;
  readonly #marked: string;
  readonly #starts: number[];

  constructor(written: string) {
    const text = (this.text = written.replace(/\r\n?/g, '\n'));
    this.linkless = replaceRanges(text, referencesIn(text), ({ from, to }) => 'x'.repeat(to - from));
    this.sectionOf = sectionsOf(text);
    this.#marked = withHiddenMarked(text);
    this.#starts = lineStartsIn(text);
    parser.block.parse(bodyOf(this.linkless), parser, {}, this.blocks);
  }

  /** From the start of one line to the end of the one before `end`. */
  lines(first: number, end = first + 1): Range {
    const startOf = (line: number): number => this.#starts[line] ?? this.text.length + 1;
    return { from: startOf(first), to: startOf(end) - 1 };
  }

  hides({ from, to }: Range): boolean {
    return this.#marked.slice(from, to).includes(hiddenMark);
  }

  publicText({ from, to }: Range): string {
    return this.#marked.slice(from, to).replaceAll(hiddenMark, '');
  }
}
