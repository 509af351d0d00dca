import { StateEffect, StateField, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view';
import { frontMatterOf, hiddenIn } from '@shared/markdown/hidden';

// Hidden text is found by the very functions that cut it for the players, and they read the whole note. So as not to
// hold up a key, they wait for a pause.
const pause = 120;

const mark = Decoration.mark({ class: 'cm-hidden' });
const readAgain = StateEffect.define();

interface Hidden {
  marks: DecorationSet;
  /** Where the front matter ends. */
  body: number;
}

function readHidden(doc: Text): Hidden {
  const text = doc.toString();
  const body = frontMatterOf(text)?.to ?? 0;
  const inBody = hiddenIn(text.slice(body)).map(({ from, to }) => mark.range(body + from, body + to));
  return { body, marks: Decoration.set(body ? [mark.range(0, body), ...inBody] : inBody, true) };
}

export const hiddenField = StateField.define<Hidden>({
  create: ({ doc }) => readHidden(doc),
  update(hidden, { effects, changes, newDoc }) {
    if (effects.some((effect) => effect.is(readAgain))) return readHidden(newDoc);
    return changes.empty ? hidden : { marks: hidden.marks.map(changes), body: changes.mapPos(hidden.body) };
  },
  provide: (field) => EditorView.outerDecorations.from(field, ({ marks }) => marks),
});

const reader = ViewPlugin.define((view) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    update({ docChanged }: ViewUpdate) {
      if (!docChanged) return;
      clearTimeout(timer);
      timer = setTimeout(() => view.dispatch({ effects: readAgain.of(null) }), pause);
    },
    destroy: () => clearTimeout(timer),
  };
});

export const hiddenText: Extension = [hiddenField, reader];
