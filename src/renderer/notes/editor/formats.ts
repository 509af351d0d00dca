import type { EditorState, Line, TransactionSpec } from '@codemirror/state';
import type { Range } from '@shared/markdown/code';

/** What a button of the toolbar does to the text. Done again, it takes its own marks off. */
export type Format = (state: EditorState) => TransactionSpec;

/** Of `***`, one star is italics and two are bold. */
function endsWith(text: string, marks: string): boolean {
  return marks === '*' ? /(^|[^*])(\*\*)?\*$/.test(text) : text.endsWith(marks);
}

/** The range, less the marks that it begins and ends with. */
function within(state: EditorState, { from, to }: Range, marks: string): Range {
  const text = state.sliceDoc(from, to);
  const both = text.length > 2 * marks.length && text.startsWith(marks) && endsWith(text, marks);
  return both ? { from: from + marks.length, to: to - marks.length } : { from, to };
}

/** Around the selection, or the word at the cursor. Emphasis cannot span lines, so each line gets its own. */
export function wrapped(marks: string): Format {
  const stretch =
    marks === '%%' ? /()(\S[^]*\S|\S)/g : /^([ \t>]*(?:#+ |[-*+] (?:\[.\] )?|\d+[.)] )?)(.*\S)/gm;
  return (state) => {
    const { main } = state.selection;
    const word = main.empty ? state.wordAt(main.head) : null;
    const inWord = word && word.from < main.head && main.head < word.to;
    const { from, to } = inWord ? word : within(state, main, marks);
    const size = marks.length;
    const [before, closed] = [
      state.sliceDoc(Math.max(0, from - 4), from),
      state.sliceDoc(to, to + size) === marks,
    ];
    const text = state.sliceDoc(from, to);
    if (closed && endsWith(before, marks)) {
      const bare = marks === '*' ? /(?<!\*)\*(?!\*)/g : new RegExp(marks.replaceAll('*', '\\*'), 'g');
      const places = [from - size, ...Array.from(text.matchAll(bare), ({ index }) => from + index), to];
      return { changes: places.map((place) => ({ from: place, to: place + size })) };
    }
    // At the end of what was being typed in this style.
    if (!text && closed && /\S$/.test(before)) return { selection: { anchor: to + size } };
    if (!text) return { changes: { from, insert: marks + marks }, selection: { anchor: from + size } };
    const edges = [...text.matchAll(stretch)].flatMap(({ index, 0: whole, 1: lead = '' }) => [
      from + index + lead.length,
      from + index + whole.length,
    ]);
    const changes = state.changes(edges.map((edge) => ({ from: edge, insert: marks })));
    const [anchor, head] = [changes.mapPos(edges[0] ?? from, 1), changes.mapPos(edges.at(-1) ?? to, -1)];
    return main.empty ? { changes } : { changes, selection: { anchor, head } };
  };
}

function linesOf({ doc, selection: { main } }: EditorState): Line[] {
  const [first, last] = [doc.lineAt(main.from).number, doc.lineAt(Math.max(main.from, main.to - 1)).number];
  return Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
}

function keepingCursor(state: EditorState, changes: TransactionSpec['changes']): TransactionSpec {
  const made = state.changes(changes);
  return { changes: made, selection: state.selection.map(made, 1) };
}

const lineStart = /^((?:> ?)*[ \t]*)(#{1,6} |[-*+] (?:\[.\] )?|\d+[.)] )?/;

/** Gives each selected line the mark that follows the first one's among `marks`, or else the first of them. */
export function cycled(...marks: string[]): Format {
  return (state) => {
    const all = linesOf(state);
    const lines = all.length > 1 ? all.filter(({ text }) => text.trim()) : all;
    const insert = marks[marks.indexOf(lineStart.exec(lines[0]?.text ?? '')?.[2] ?? 'none') + 1] ?? '';
    const changes = lines.map(({ from, text }) => {
      const [whole = '', indent = ''] = lineStart.exec(text) ?? [];
      return { from: from + indent.length, to: from + whole.length, insert };
    });
    return keepingCursor(state, changes);
  };
}

/** Makes a callout of the selected lines, or gives back the text of the one that the cursor is in. */
export function callout(kind: string): Format {
  return (state) => {
    const { doc } = state;
    const lines = linesOf(state);
    const lineNumbered = (number: number): Line | undefined =>
      number >= 1 && number <= doc.lines ? doc.line(number) : undefined;
    const [first = doc.line(1)] = lines;
    if (!first.text.startsWith('>')) {
      const last = lines.at(-1) ?? first;
      // A quote would run on into the next line.
      const apart = lineNumbered(last.number + 1)?.text.trim() ? [{ from: last.to + 1, insert: '\n' }] : [];
      const quoted = lines.map(({ from }) => ({
        from,
        insert: from === first.from ? `> [!${kind}]\n> ` : '> ',
      }));
      return keepingCursor(state, [...quoted, ...apart]);
    }
    let top = first;
    while (lineNumbered(top.number - 1)?.text.startsWith('>')) top = doc.line(top.number - 1);
    const [head = '', was] = /^> ?\[!([^\]]+)\] ?/.exec(top.text) ?? [];
    // Another kind is kept: a secret must not be let out by a change of style.
    if (was !== kind) return keepingCursor(state, { from: top.from, insert: was ? '' : `> [!${kind}]\n` });
    const changes = [
      { from: top.from, to: Math.min(doc.length, top.from + head.length + Number(head === top.text)) },
    ];
    for (
      let line = lineNumbered(top.number + 1);
      line?.text.startsWith('>');
      line = lineNumbered(line.number + 1)
    )
      changes.push({ from: line.from, to: line.from + (line.text.startsWith('> ') ? 2 : 1) });
    return keepingCursor(state, changes);
  };
}
