import { syntaxTree } from '@codemirror/language';
import { Facet, type EditorState, type Range as Placed } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  ViewPlugin,
  WidgetType,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import type { Range } from '@shared/markdown/code';
import { referencesIn, type Reference } from '@shared/markdown/references';

/** Today's name of what a note links to by id, under `character:7`. Null once it is deleted. */
export type LinkNames = Record<string, string | null>;

export const linkNames = Facet.define<LinkNames, LinkNames>({ combine: ([names]) => names ?? {} });

export class Words extends WidgetType {
  readonly words: string;
  readonly style: string;
  readonly title: string;

  constructor(words: string, style: string, title = '') {
    super();
    this.words = words;
    this.style = style;
    this.title = title;
  }

  override eq({ words, style, title }: Words): boolean {
    return words === this.words && style === this.style && title === this.title;
  }

  toDOM(): HTMLElement {
    const { words: textContent, style: className, title } = this;
    return Object.assign(document.createElement('span'), { textContent, className }, title && { title });
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

/** Anything but a mere measuring of lines. */
export function mayLookDifferent({ transactions, viewportChanged, focusChanged }: ViewUpdate): boolean {
  return transactions.length > 0 || viewportChanged || focusChanged;
}

export function isInCode(state: EditorState, at: number): boolean {
  return /Code/.test(syntaxTree(state).resolveInner(at, 1).name);
}

/** Those of the lines that these places are on. */
export function referencesBetween(state: EditorState, { from, to }: Range): Reference[] {
  // A note may be one line of a million characters, of which only a part is drawn.
  const start = Math.max(state.doc.lineAt(from).from, from - 2000);
  const end = Math.min(state.doc.lineAt(to).to, to + 2000);
  const references: Reference[] = [];
  let at = start;
  for (const line of state.sliceDoc(start, end).split('\n')) {
    for (const found of referencesIn(line))
      references.push({ ...found, from: at + found.from, to: at + found.to });
    at += line.length + 1;
  }
  return references.filter((reference) => !isInCode(state, reference.from));
}

function nameShown(state: EditorState, { target, name, heading, alias, embed }: Reference): Words {
  const today = target ? state.facet(linkNames)[`${target.kind}:${target.id}`] : undefined;
  const named = [today || name, heading].filter(Boolean).join(' › ');
  // After a picture's name may come its width.
  const words = (embed && /^\d+(x\d+)?$/.test(alias) ? '' : alias) || named;
  const style = ['cm-mention', today === null && 'cm-missing', embed && 'cm-embed'].filter(Boolean).join(' ');
  return new Words(words, style, alias && named);
}

const written = Decoration.mark({ class: 'cm-mention' });

/** A link by id is always its name, and one piece. One by name opens to the cursor, since its name is its address. */
function linksInView({
  state,
  visibleRanges,
  hasFocus,
}: EditorView): Record<'names' | 'opened', DecorationSet> {
  const { from, to } = state.selection.main;
  const [names, opened]: [Placed<Decoration>[], Placed<Decoration>[]] = [[], []];
  const seen = new Set<number>();
  for (const link of visibleRanges.flatMap((range) => referencesBetween(state, range))) {
    if (seen.has(link.from)) continue;
    seen.add(link.from);
    if (!link.target && hasFocus && from <= link.to && to >= link.from)
      opened.push(written.range(link.from, link.to));
    else
      names.push(
        Decoration.replace({ widget: nameShown(state, link), whole: Boolean(link.target) }).range(
          link.from,
          link.to,
        ),
      );
  }
  return { names: Decoration.set(names, true), opened: Decoration.set(opened, true) };
}

export const linksAsNames = ViewPlugin.define(
  (view) => ({
    ...linksInView(view),
    update(update: ViewUpdate) {
      if (mayLookDifferent(update)) Object.assign(this, linksInView(view));
    },
  }),
  {
    decorations: ({ names }) => names,
    provide: (plugin) => [
      EditorView.decorations.of((view) => view.plugin(plugin)?.opened ?? Decoration.none),
      EditorView.atomicRanges.of(
        (view) =>
          view
            .plugin(plugin)
            ?.names.update({ filter: (_from, _to, { spec }) => (spec as { whole: boolean }).whole }) ??
          Decoration.none,
      ),
    ],
  },
);
