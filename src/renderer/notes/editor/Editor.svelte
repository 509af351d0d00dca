<script lang="ts">
  import { history, historyKeymap, indentLess, indentMore, standardKeymap } from '@codemirror/commands';
  import { markdownKeymap, markdownLanguage, pasteURLAsLink } from '@codemirror/lang-markdown';
  import { indentUnit } from '@codemirror/language';
  import { Compartment, EditorState, Transaction, type Extension } from '@codemirror/state';
  import { dropCursor, EditorView, keymap, placeholder, tooltips } from '@codemirror/view';
  import { onMount } from 'svelte';
  import type { Slot } from '../../app/drafts/slots';
  import { chordOfEvent, keyName } from '../../app/keys';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { FieldDraft } from '../../ui/saved/field-draft';
  import { notesText } from '../words';
  import { changesAround } from './changes';
  import { linkCompletion } from './completion';
  import { hiddenText } from './hidden';
  import { wholeFrontMatter } from './front-matter';
  import { insertAtCursor, type Placing } from './inserting';
  import { linkNames, linksAsNames } from './links';
  import { pasteAndDrop } from './paste';
  import { styledMarkdown } from './styling';
  import { theme } from './theme';
  import { tools, type Tool } from './tools';
  import { editorText } from './words';

  let { id, value, to }: { id: number; value: string; to: Slot<string> } = $props();

  const t = $derived(editorText[screen.lang]);
  const draft = new FieldDraft(() => to);
  const names = live('note.linkNames', () => ({ id }));
  const text = $derived(draft.or(value));
  const invalid = $derived(draft.marks['aria-invalid']);

  const settings = new Compartment();
  let frame: HTMLElement;
  let view: EditorView;
  /** The text that the editor holds, as it was last given or taken. */
  let held: string;

  export function focus(anchor = view.state.doc.length, head = anchor): void {
    const [from, end] = [anchor, head].map((at) => Math.min(at, view.state.doc.length)) as [number, number];
    view.focus();
    view.dispatch({
      selection: { anchor: from, head: end },
      effects: EditorView.scrollIntoView(end, { yMargin: 80 }),
    });
  }

  export function insert(markdown: string, how: Placing): void {
    insertAtCursor(view, markdown, how);
  }

  function run(tool: Tool): void {
    view.focus();
    tool.run(view);
  }

  function keydown(event: KeyboardEvent): boolean {
    const tool = tools.find(({ key }) => key === chordOfEvent(event));
    if (tool && !event.repeat) run(tool);
    return tool !== undefined;
  }

  /** Anywhere else, Tab leaves the editor. */
  function inList({ state }: EditorView): boolean {
    return /^[ \t]*([-*+]|\d+[.)]) /.test(state.doc.lineAt(state.selection.main.from).text);
  }

  function extensions(): Extension {
    return [
      settings.of([]),
      theme,
      markdownLanguage,
      indentUnit.of('\t'),
      EditorView.lineWrapping,
      // The toolbar stays over the top of the text.
      EditorView.scrollMargins.of(() => ({ top: 40, bottom: 24 })),
      tooltips({ parent: frame.closest('dialog') ?? document.body }),
      history(),
      dropCursor(),
      hiddenText,
      wholeFrontMatter,
      linksAsNames,
      styledMarkdown,
      linkCompletion(id),
      pasteURLAsLink,
      pasteAndDrop(id),
      EditorView.domEventHandlers({ keydown, blur: draft.leave }),
      keymap.of([
        ...markdownKeymap,
        {
          key: 'Tab',
          run: () => inList(view) && indentMore(view),
          shift: () => inList(view) && indentLess(view),
        },
        // With nothing of its own to undo, the editor leaves the key to the campaign.
        ...historyKeymap.map((binding) => ({ ...binding, preventDefault: false })),
        ...standardKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.every((one) => one.annotation(Transaction.remote))) return;
        held = state.doc.toString();
        // Not `editing`: once it is stored, the draft must give way to changes from outside.
        draft.put(held, held, view.contentDOM, { send: 'soon' });
      }),
    ];
  }

  onMount(() => {
    held = text;
    view = new EditorView({ parent: frame, doc: held, extensions: extensions() });
    return () => view.destroy();
  });

  $effect(() => {
    const { text: label, hint, suggestions } = notesText[screen.lang];
    const attributes = {
      'aria-label': label,
      'aria-invalid': String(invalid),
      'data-draft': to.key,
      spellcheck: 'true',
    };
    const effects = settings.reconfigure([
      placeholder(hint),
      EditorView.contentAttributes.of(attributes),
      EditorState.phrases.of({ Completions: suggestions }),
      linkNames.of(names.current ?? {}),
    ]);
    view.dispatch({ effects });
  });

  $effect(() => {
    if (text === held) return;
    held = text;
    const { doc, selection } = view.state;
    view.dispatch({
      changes: changesAround(doc.toString(), text.replace(/\r\n?/g, '\n'), selection.main.head),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  });
</script>

<div bind:this={frame} class={['frame', { invalid }]}>
  <!-- A click leaves the cursor in the text, and each tool has its key, so none is a Tab stop. -->
  <div
    class="row wrap"
    role="toolbar"
    tabindex="-1"
    aria-label={t.toolbar}
    onmousedown={(event) => event.preventDefault()}
  >
    {#each tools as tool (tool.id)}
      <IconButton
        icon={tool.icon}
        class={tool.id}
        label={t.tools[tool.id]}
        title="{t.tools[tool.id]} ({keyName(tool.key, screen.lang)})"
        tabindex={-1}
        data-repeats
        onclick={() => run(tool)}
      />
    {/each}
  </div>
</div>

<style>
  .frame {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--leaf);
  }

  .frame:focus-within {
    border-color: var(--gold);
  }

  .frame.invalid {
    border-color: var(--red);
  }

  [role='toolbar'] {
    position: sticky;
    z-index: 1;
    top: var(--toolbar-top, 0);
    gap: 0;
    padding: 2px 4px;
    border-bottom: 1px solid var(--line);
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--leaf);
  }

  [role='toolbar'] :global(.button.hidden) {
    margin-left: auto;
    color: var(--violet);
  }

  @container (width < 340px) {
    [role='toolbar'] :global(.icon) {
      width: 24px;
    }
  }
</style>
