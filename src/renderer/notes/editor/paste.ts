import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { appendToNote, takeFiles } from './files';
import { isInCode } from './links';
import { markdownOfHtml } from './rich-text';
import { quotedLike } from './secrecy';

const awaitFiles = StateEffect.define<[files: File[], at: number]>();

/** Where files that are still being stored will go, however the text changes meanwhile. */
const awaited = StateField.define<Map<File[], number>>({
  create: () => new Map(),
  update: (places, { changes, effects }) =>
    new Map([
      ...[...places].map(([files, at]) => [files, changes.mapPos(at)] as const),
      ...effects.flatMap((effect) => (effect.is(awaitFiles) ? [effect.value] : [])),
    ]),
});

function insertFiles(view: EditorView, noteId: number, files: File[], place: number): boolean {
  const taken = takeFiles(files, noteId);
  if (!taken) return false;
  view.dispatch({ effects: awaitFiles.of([files, place]), selection: { anchor: place } });
  view.focus();
  void taken.then(async (markdown) => {
    if (!markdown) return;
    if (!view.dom.isConnected) return appendToNote(noteId, markdown);
    const { state } = view;
    const from = state.field(awaited).get(files) ?? state.doc.length;
    const changes = state.changes({
      from,
      insert: quotedLike(state, from, `${state.doc.lineAt(from).from < from ? '\n' : ''}${markdown}\n`),
    });
    view.dispatch({ changes, selection: state.selection.map(changes, 1), userEvent: 'input.paste' });
  });
  return true;
}

function pasteText(view: EditorView, text: string): true {
  const { state } = view;
  view.dispatch(state.replaceSelection(quotedLike(state, state.selection.main.from, text)), {
    scrollIntoView: true,
    userEvent: 'input.paste',
  });
  return true;
}

/** The editor does it, unless the text needs the marks of a quote. Lines that were cut from one have theirs. */
function pastePlain(view: EditorView, text: string): boolean {
  if (/^.*(\r?\n>.*)+$|^(>.*\r?\n)+$/.test(text)) return false;
  return quotedLike(view.state, view.state.selection.main.from, text) !== text && pasteText(view, text);
}

/** Rich text keeps its formatting, and files go to whatever takes them. */
export function pasteAndDrop(noteId: number): Extension {
  const handlers = EditorView.domEventHandlers({
    paste({ clipboardData: data }, view) {
      if (!data) return false;
      const { from, to } = view.state.selection.main;
      // A word processor also offers a picture of the text that was copied.
      const plain = data.getData('text/plain');
      const html = plain.trim() && data.getData('text/html');
      if (!html) return insertFiles(view, noteId, [...data.files], to) || pastePlain(view, plain);
      const markdown = isInCode(view.state, from) ? null : markdownOfHtml(html);
      if (!markdown) return pastePlain(view, plain);
      const apart = /^(#+ |[-*>|] |\d+\. |```)/.test(markdown) && view.state.doc.lineAt(from).from < from;
      return pasteText(view, apart ? `\n\n${markdown}` : markdown);
    },
    drop({ dataTransfer, x, y }, view) {
      if (!dataTransfer?.files.length) return false;
      // The editor would read them all as text.
      if (!insertFiles(view, noteId, [...dataTransfer.files], view.posAtCoords({ x, y }, false)))
        window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
      return true;
    },
  });
  return [awaited, handlers];
}
