import type { ChangeSet, ChangeSpec, EditorState, Line } from '@codemirror/state';
import type { Range } from '@shared/markdown/code';
import { commentsIn, hiddenMark, withHiddenMarked } from '@shared/markdown/hidden';
import { wrapped, type Format } from './formats';

// A note is saved as it is written, and may be on the players' display: no tool may break the marks that hide text.

function letsOut({ doc }: EditorState, before: string, changes: ChangeSet): boolean {
  const after = withHiddenMarked(changes.apply(doc).toString());
  let found = false;
  changes.iterGaps((from, movedTo, length) => {
    for (let at = 0; at < length && !found; at++)
      found = before[from + at] === hiddenMark && /[\p{L}\p{N}]/u.test(after.charAt(movedTo + at));
  });
  return found;
}

/** If it would let hidden text out, the format leaves the hidden lines alone, or else does nothing. */
export function keepingHidden(format: Format): Format {
  return (state) => {
    const wanted = format(state);
    const [all, marked] = [state.changes(wanted.changes), withHiddenMarked(state.doc.toString())];
    if (!letsOut(state, marked, all)) return wanted;
    const isHidden = ({ from, to }: Line): boolean =>
      marked[from] === hiddenMark && marked[to - 1] === hiddenMark;
    const harmless: ChangeSpec[] = [];
    all.iterChanges((from, to, _from, _to, insert) => {
      if (!isHidden(state.doc.lineAt(from))) harmless.push({ from, to, insert });
    }, true);
    const changes = state.changes(harmless);
    return letsOut(state, marked, changes) ? {} : { changes };
  };
}

const marks = '%%';

function marksOf({ from, to }: Range, text: string): Range[] {
  const opening = { from, to: from + marks.length };
  const closing = { from: to - marks.length, to };
  return closing.from >= opening.to && text.startsWith(marks, closing.from) ? [opening, closing] : [opening];
}

/** Comments do not nest, so those that the selection meets become one. Only one that is selected whole is given back. */
export const hiding: Format = (state) => {
  const text = state.doc.toString();
  const { main } = state.selection;
  const selected = text.slice(main.from, main.to);
  const from = main.to - selected.trimStart().length;
  const to = from + selected.trim().length;
  const met = commentsIn(text).filter(
    (one) => one.from < to && from < one.to && text.startsWith(marks, one.from),
  );
  const [first, last] = [met[0], met.at(-1)];
  if (!first || !last) return keepingHidden(wrapped(marks))(state);
  const removed = met.flatMap((one) => marksOf(one, text));
  if (from < first.from || to > first.to) {
    const edges = [Math.min(from, first.from), Math.max(to, last.to)];
    const changes = [...edges.map((edge) => ({ from: edge, insert: marks })), ...removed];
    return keepingHidden(() => ({ changes }))(state);
  }
  const [start, end] = [first.from + marks.length, removed[1]?.from ?? first.to];
  if (!text.slice(start, from).trim() && !text.slice(to, end).trim()) return { changes: removed };
  // At the end of what was being hidden.
  return main.empty && to === end ? { selection: { anchor: first.to } } : {};
};

/** What is put in a quote stays in it: a blank line would end a secret callout, and let out the rest. */
export function quotedLike(state: EditorState, at: number, text: string): string {
  const [quote] = /^(?:[ \t]*>)+ ?/.exec(state.sliceDoc(state.doc.lineAt(at).from, at)) ?? [];
  return quote ? text.replace(/\r\n?|\n/g, `\n${quote}`) : text;
}
