import { HighlightStyle, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import type { EditorState, Extension, Range as Placed } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Range } from '@shared/markdown/code';
import { secretCallout } from '@shared/markdown/hidden';
import { readCallout, tagPattern } from '@shared/markdown/labels';
import { screen } from '../../app/screen.svelte';
import { playingText } from '../playing/words';
import { hiddenField } from './hidden';
import { isInCode, mayLookDifferent, Words } from './links';

const inline = HighlightStyle.define([
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: tags.monospace, class: 'cm-code' },
  { tag: [tags.processingInstruction, tags.contentSeparator], class: 'cm-syntax' },
]);

const hide = Decoration.replace({});
const bullet = Decoration.replace({ widget: new Words('•', 'cm-bullet') });
const highlightOrTag = new RegExp(String.raw`==(?=\S)[^=\n]+(?<=\S)==|${tagPattern}`, 'gu');

/** The styles of a stretch of the note. Markdown's own marks show only on the lines that the cursor is on. */
function stylesOf(state: EditorState, visible: Range, active: Range): Placed<Decoration>[] {
  const { doc } = state;
  const { body } = state.field(hiddenField);
  const found: Placed<Decoration>[] = [];
  const isActive = (at: number): boolean => at >= active.from && at <= active.to;
  const spaced = (to: number): number => (doc.sliceString(to, to + 1) === ' ' ? to + 1 : to);

  function conceal(from: number, to: number, by = hide): void {
    if (!isActive(from) && from < to && to <= doc.lineAt(from).to) found.push(by.range(from, to));
  }

  function mark(from: number, to: number, style: string): void {
    if (from < to) found.push(Decoration.mark({ class: style }).range(from, to));
  }

  function lines({ from, to }: Range, style: string): void {
    const decoration = Decoration.line({ class: style });
    for (let at = Math.max(from, visible.from); at <= Math.min(to, visible.to); at = doc.lineAt(at).to + 1)
      found.push(decoration.range(doc.lineAt(at).from));
  }

  function quote({ from, to }: Range): void {
    const { to: end } = doc.lineAt(from);
    const [whole, before = '', kind] = /^(> ?)\[!([^\]\n]+)\][+-]?/.exec(doc.sliceString(from, end)) ?? [];
    const secret = kind && secretCallout.test(kind.trim());
    lines({ from, to }, kind ? `cm-callout${secret ? ' cm-secret' : ''}` : 'cm-quote');
    if (!whole || !kind) return;
    const start = from + before.length;
    mark(start, end, 'cm-callout-title');
    const { readAloud, gmOnly } = playingText[screen.lang];
    const name = secret ? gmOnly : readCallout.test(kind.trim()) ? readAloud : kind;
    conceal(start, from + whole.length, Decoration.replace({ widget: new Words(name, 'cm-callout-kind') }));
  }

  if (body > 0) lines({ from: 0, to: body }, 'cm-properties');
  syntaxTree(state).iterate({
    ...visible,
    enter({ name, from, to, node }) {
      if (from < body) return name === 'Document';
      const level = /Heading(\d)$/.exec(name)?.[1];
      if (level) lines({ from, to: from }, `cm-heading cm-heading-${level}`);
      else if (name === 'Blockquote') quote({ from, to });
      else if (name === 'FencedCode' || name === 'CodeBlock') lines({ from, to }, 'cm-code-block');
      else if (name === 'Table') lines({ from, to }, 'cm-table');
      else if (name === 'HorizontalRule') lines({ from, to }, 'cm-rule');
      else if (name === 'QuoteMark' || (name === 'HeaderMark' && doc.sliceString(from, from + 1) === '#'))
        conceal(from, spaced(to));
      else if (name === 'EmphasisMark' || name === 'StrikethroughMark') conceal(from, to);
      else if (name === 'CodeMark' && node.parent?.name === 'InlineCode') conceal(from, to);
      else if (name === 'Escape') conceal(from, from + 1);
      else if (name === 'ListMark' && node.nextSibling?.name === 'Task') conceal(from, spaced(to));
      else if (name === 'ListMark' && node.parent?.parent?.name === 'BulletList') conceal(from, to, bullet);
      else if (name === 'TaskMarker') {
        const style = doc.sliceString(from + 1, to - 1) === ' ' ? 'cm-box' : 'cm-box cm-ticked';
        conceal(from, to, Decoration.replace({ widget: new Words('', style) }));
      } else if (name === 'Link') {
        const [open, close] = node.getChildren('LinkMark');
        const address = node.getChild('URL');
        if (
          !open ||
          !close ||
          !address ||
          !/^(https?|mailto):/.test(doc.sliceString(address.from, address.to))
        )
          return true;
        mark(open.to, close.from, 'cm-web');
        conceal(from, open.to);
        conceal(close.from, to);
      }
      return true;
    },
  });
  for (const { index, 0: text } of doc.sliceString(visible.from, visible.to).matchAll(highlightOrTag)) {
    const [from, to] = [visible.from + index, visible.from + index + text.length];
    if (from < body || isInCode(state, from)) continue;
    mark(from, to, text.startsWith('#') ? 'cm-tag' : 'cm-highlight');
    if (text.startsWith('#')) continue;
    conceal(from, from + 2);
    conceal(to - 2, to);
  }
  return found;
}

function stylesInView({ state, visibleRanges, hasFocus }: EditorView): DecorationSet {
  const { from, to } = state.selection.main;
  const active = hasFocus
    ? { from: state.doc.lineAt(from).from, to: state.doc.lineAt(to).to }
    : { from: -1, to: -1 };
  return Decoration.set(
    visibleRanges.flatMap((visible) => stylesOf(state, visible, active)),
    true,
  );
}

const styles = ViewPlugin.define(
  (view) => ({
    decorations: stylesInView(view),
    update(update: ViewUpdate) {
      if (mayLookDifferent(update)) this.decorations = stylesInView(view);
    },
  }),
  {
    decorations: ({ decorations }) => decorations,
    eventHandlers: {
      mousedown({ target }, view) {
        if (!(target instanceof Element) || !target.matches('.cm-box')) return false;
        const from = view.posAtDOM(target) + 1;
        view.dispatch({ changes: { from, to: from + 1, insert: target.matches('.cm-ticked') ? ' ' : 'x' } });
        return true;
      },
    },
  },
);

export const styledMarkdown: Extension = [syntaxHighlighting(inline), styles];
