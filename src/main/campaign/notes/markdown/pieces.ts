/** HTML of our own, which stands in a note's text as a mark while Markdown reads the rest. */
export interface Piece {
  html: string;
  /** What it replaces, for when Markdown finds it in code. */
  source: string;
  /** Its HTML when it is alone on a line, if that is a block. */
  block?: () => string;
}

// Characters for private use, which are taken out of the text first.
const marks = /\uE000(\d+)\uE001/g;

export function withoutMarks(text: string): string {
  return text.replace(/[\uE000\uE001]/g, '');
}

export class Pieces {
  readonly #all: Piece[] = [];

  /** Gives its mark. */
  add(piece: Piece): string {
    return `\uE000${this.#all.push(piece) - 1}\uE001`;
  }

  put(text: string, as: 'html' | 'source'): string {
    return text.replace(marks, (_, index: string) => this.#all[Number(index)]?.[as] ?? '');
  }

  /** The piece that is all of this line. */
  alone(line: string): Piece | undefined {
    return this.#all[Number(/^\s*\uE000(\d+)\uE001\s*$/.exec(line)?.[1])];
  }
}
