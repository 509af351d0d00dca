import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  completionStatus,
  currentCompletions,
  pickedCompletion,
  selectedCompletionIndex,
  setSelectedCompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Prec, StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap } from '@codemirror/view';
import type { Link, Suggestion } from '@shared/campaign/notes';
import { joined } from '@shared/journal/description';
import type { Range } from '@shared/markdown/code';
import { writeById } from '@shared/markdown/references';
import { send } from '../../app/bridge.svelte';
import { act } from '../../app/call';
import { kindText } from '../../app/kind-words';
import { screen } from '../../app/screen.svelte';
import { isInCode, referencesBetween } from './links';
import { editorText } from './words';

const keepWords = StateEffect.define<Range>();

/** The words that were selected when `@` was typed. They stay, and will be the link's. */
const keptWords = StateField.define<Range | null>({
  create: () => null,
  update(kept, { effects, changes, newSelection, newDoc }) {
    for (const effect of effects) if (effect.is(keepWords)) return effect.value;
    if (!kept || changes.touchesRange(kept.from, kept.to - 1)) return null;
    const [from, to, { head }] = [changes.mapPos(kept.from), changes.mapPos(kept.to), newSelection.main];
    return head > to && head <= newDoc.lineAt(to).to ? { from, to } : null;
  },
  provide: (field) =>
    EditorView.decorations.from(field, (kept) =>
      Decoration.set(kept ? Decoration.mark({ class: 'cm-alias' }).range(kept.from, kept.to) : []),
    ),
});

/** The link being typed, with all that the finished one will replace. */
interface Typing extends Range {
  name: string;
  heading: string;
  alias: string;
  /** Begun with `[[`, which nobody types in passing. */
  bracketed: boolean;
}

const brackets = /\[\[(?<name>[^[\]|#]*)(?:#(?<heading>[^[\]|]*))?(?:\|(?<alias>[^[\]]*))?$/;
const at = /(?<![\p{L}\p{N}[])@(?<name>[\p{L}\p{N}][\p{L}\p{N} '’-]{0,40})?(?:\|(?<alias>[^[\]|]*))?$/u;

function typingIn(state: EditorState): Typing | null {
  const { head } = state.selection.main;
  const [kept, line] = [state.field(keptWords), state.doc.lineAt(head)];
  const before = state.sliceDoc(kept?.to ?? Math.max(line.from, head - 200), head);
  const found = brackets.exec(before) ?? at.exec(before);
  if (!found || isInCode(state, head - 1)) return null;
  const { name = '', heading = '', alias = '' } = found.groups ?? {};
  const bracketed = found[0].startsWith('[');
  const [rest = ''] = (bracketed && /^[^[\]]*\]\]/.exec(state.sliceDoc(head, line.to))) || [];
  const words = kept && found.index === 0 ? state.sliceDoc(kept.from, kept.to) : '';
  return {
    from: head - found[0].length - words.length,
    to: head + rest.length,
    name: (name || words).trim(),
    heading: (heading || (/#([^|\]]*)/.exec(rest)?.[1] ?? '')).trim(),
    alias: (alias || words || (/\|([^\]]*)/.exec(rest)?.[1] ?? '')).trim(),
    bracketed,
  };
}

/** Begins a link at the cursor, on the selected words, or in place of the link that the cursor touches. */
export function beginLink(view: EditorView): boolean {
  const { state } = view;
  const { from, to, empty } = state.selection.main;
  const link = referencesBetween(state, { from, to }).find((one) => one.from <= from && to <= one.to);
  if (link) {
    const { embed, name, heading, alias } = link;
    const open = `${embed ? '!' : ''}[[${name}`;
    const changes = {
      from: link.from,
      to: link.to,
      insert: `${open}${heading && `#${heading}`}${alias && `|${alias}`}]]`,
    };
    view.dispatch({ changes, selection: { anchor: link.from + open.length }, userEvent: 'input.type' });
    return true;
  }
  const end = from + state.sliceDoc(from, to).trimEnd().length;
  const keeps = end > from && state.doc.lineAt(from).to >= end;
  const insert = empty && /[\p{L}\p{N}]/u.test(state.sliceDoc(to - 1, to)) ? ' @' : '@';
  view.dispatch({
    changes: { from: end, insert },
    selection: { anchor: end + insert.length },
    effects: keeps ? keepWords.of({ from, to: end }) : [],
    userEvent: 'input.type',
  });
  return true;
}

function write(view: EditorView, { from, to }: Range, insert: string, option: Completion): void {
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    annotations: pickedCompletion.of(option),
    userEvent: 'input.complete',
  });
}

function linkOption(link: Suggestion): Completion {
  const kind = kindText[screen.lang].kinds[link.kind];
  return {
    label: link.alias || link.name,
    detail: joined([link.alias && link.name, link.folder, kind]),
    apply(view, option) {
      const typing = typingIn(view.state);
      if (!typing) return;
      const alias = typing.alias || link.alias;
      write(view, typing, writeById({ ...typing, embed: false, name: link.name, alias }, link), option);
    },
  };
}

/** The link is written by name at once, so that typing goes on, and by id once its target exists. */
async function create(view: EditorView, kind: 'note' | 'character', option: Completion): Promise<void> {
  const typing = typingIn(view.state);
  if (!typing) return;
  const { name, alias, from } = typing;
  const byName = `[[${name}${alias && `|${alias}`}]]`;
  write(view, typing, byName, option);
  const made = await (kind === 'note'
    ? act('note.create', { title: name })
    : act('character.create', { name }));
  const to = from + byName.length;
  if (!made.ok || !view.dom.isConnected || view.state.sliceDoc(from, to) !== byName) return;
  const target: Pick<Link, 'kind' | 'id'> = { kind, id: made.value.id };
  view.dispatch({
    changes: { from, to, insert: writeById({ embed: false, name, heading: '', alias }, target) },
  });
}

async function suggest({ state, pos }: CompletionContext, noteId: number): Promise<CompletionResult | null> {
  const typing = typingIn(state);
  if (!typing) return null;
  const reply = await send<{ links: Suggestion[]; exists: boolean }>('notes.suggest', {
    typed: typing.name,
    noteId,
  });
  if (!reply.ok) return null;
  const t = editorText[screen.lang];
  const missing = typing.name && !reply.value.exists ? (['note', 'character'] as const) : [];
  const offers = missing.map((kind): Completion => ({
    label: t.create(typing.name),
    detail: t.created[kind],
    type: 'create',
    apply: (view, option) => void create(view, kind, option),
  }));
  return {
    from: Math.min(typing.from, pos),
    filter: false,
    options: [...reply.value.links.map(linkOption), ...offers],
  };
}

function dismiss(view: EditorView): boolean {
  const linking = typingIn(view.state) !== null;
  return closeCompletion(view) && linking;
}

/** `@` and `[[` suggest what to link to. */
export function linkCompletion(noteId: number): Extension {
  /** Enter was pressed before the suggestions came. */
  let entered = false;

  function accept(view: EditorView): boolean {
    entered = completionStatus(view.state) === 'pending' && typingIn(view.state) !== null;
    return entered || acceptCompletion(view);
  }

  // After a mere `@`, Enter may be meant as the end of a line, and must create nothing.
  const chooseFirst = EditorView.updateListener.of(({ view, state, docChanged }) => {
    if (docChanged) entered = false;
    if (completionStatus(state) === 'pending') return;
    const [first] = currentCompletions(state);
    const chosen = first && (first.type !== 'create' || typingIn(state)?.bracketed);
    const accepting = entered;
    entered = false;
    if (chosen && selectedCompletionIndex(state) === null)
      view.dispatch({ effects: setSelectedCompletion(0) });
    if (accepting && !acceptCompletion(view)) view.dispatch(view.state.replaceSelection('\n'));
  });

  return [
    keptWords,
    Prec.highest(
      keymap.of([
        { key: 'Enter', run: accept },
        { key: 'Tab', run: accept },
        // A search that has shown nothing yet must not use up the key that leaves the editor.
        { key: 'Escape', run: dismiss },
      ]),
    ),
    autocompletion({
      override: [(context) => suggest(context, noteId)],
      icons: false,
      selectOnOpen: false,
      activateOnTypingDelay: 0,
      interactionDelay: 0,
      updateSyncTime: 0,
    }),
    chooseFirst,
    EditorView.inputHandler.of((view, from, to, text) => {
      const words = view.state.sliceDoc(from, to);
      if (text === '[' && view.state.field(keptWords)?.to === from - 1) return true;
      return (
        ['@', '['].includes(text) &&
        !view.composing &&
        /^[^\n]{1,200}$/.test(words) &&
        words.trim() !== '' &&
        beginLink(view)
      );
    }),
  ];
}
