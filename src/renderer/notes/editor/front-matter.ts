import { EditorState, type Extension, type Text, type TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Range } from '@shared/markdown/code';
import { frontMatterOf } from '@shared/markdown/hidden';

// With anything above it, or on the line of either `---`, front matter is ordinary text, which the players may be reading.

function isOnFence(doc: Text, front: Range, at: number): boolean {
  const line = doc.lineAt(at);
  return line.to === front.to || (at < front.to && !doc.sliceString(0, line.from).trim());
}

/** Just below the front matter, or as its last line if it was typed before the closing fence. */
function onItsOwnLine(doc: Text, front: Range, at: number, typed: string): TransactionSpec {
  const inside = at === doc.lineAt(front.to).from;
  const from = inside ? at - 1 : front.to;
  return {
    changes: { from, insert: `\n${typed}` },
    selection: { anchor: from + 1 + typed.length },
    scrollIntoView: true,
    userEvent: 'input',
  };
}

/** To select a fence and delete it is meant. Any other key that would break one goes elsewhere, or does nothing. */
const keys = EditorState.transactionFilter.of((transaction) => {
  const { startState, changes, newDoc } = transaction;
  const { doc, selection } = startState;
  const deleting = transaction.isUserEvent('delete');
  const front = (deleting || transaction.isUserEvent('input')) && frontMatterOf(doc.toString());
  if (!front || !front.yaml.trim() || !changes.touchesRange(0, front.to)) return transaction;
  if ((frontMatterOf(newDoc.toString())?.to ?? 0) >= changes.mapPos(front.to, -1)) return transaction;
  if (doc.sliceString(selection.main.from, selection.main.to).trim()) return transaction;
  let [at, typed] = [0, ''];
  changes.iterChanges((from, _to, _from, _end, inserted) => ([at, typed] = [from, inserted.toString()]));
  if (!deleting && !isOnFence(doc, front, at)) return transaction;
  return typed.trim() ? onItsOwnLine(doc, front, at, typed) : [];
});

/** A letter that is being composed, as with a dead key, cannot be moved, so the cursor goes first. */
const deadKeys = EditorView.domEventObservers({
  keydown({ key }, view) {
    const { doc, selection } = view.state;
    const front = (key === 'Dead' || key === 'Process') && frontMatterOf(doc.toString());
    if (front && selection.main.empty && isOnFence(doc, front, selection.main.head))
      view.dispatch(onItsOwnLine(doc, front, selection.main.head, ''));
  },
});

export const wholeFrontMatter: Extension = [keys, deadKeys];
