import type { EditorView } from '@codemirror/view';

/** Among the words at the cursor, on a line of its own under the cursor's, or as a heading that ends the cursor's section. */
export type Placing = 'words' | 'line' | 'heading';

export function insertAtCursor(view: EditorView, markdown: string, how: Placing): void {
  const { doc, selection } = view.state;
  const line = doc.lineAt(selection.main.head);
  const inWords = how === 'words' && !/^#{1,6} |^\[@.*\((?:fight|task|picture):\d+\)$/.test(line.text);
  let [from, before, after] = [line.to, line.text ? '\n' : '', ''];
  if (inWords) {
    from = selection.main.head;
    before = /\S/.test(doc.sliceString(from - 1, from)) ? ' ' : '';
  } else if (how === 'heading') {
    const [section = ''] = doc.sliceString(from).split(/\s*?(?=\n## )/, 1);
    from += section.trimEnd().length;
    before = '\n\n';
    after = doc.sliceString(from, from + 2) === '\n\n' ? '' : '\n';
  } else if (/^\s*(?:>|[-*+|] |\d+[.)] )/.test(line.text)) {
    // Right under a quote, a list or a table, it would be part of it.
    before = '\n\n';
  }
  view.dispatch({
    changes: { from, insert: before + markdown + after },
    selection: { anchor: from + before.length + markdown.length },
    scrollIntoView: true,
    userEvent: 'input.paste',
  });
  view.focus();
}
