<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import Star from '~icons/star.svelte';
  import { describe, type Entry } from '@shared/journal/entry';
  import { deleteAndSay } from '../app/deleting';
  import { screen } from '../app/screen.svelte';
  import { releaseFocus } from '../ui/focus';
  import type { MenuItem } from '../ui/Menu.svelte';
  import { entryMenu } from './entry-menu';
  import EntryEditor from './EntryEditor.svelte';
  import EntryText from './EntryText.svelte';
  import EntryTools from './EntryTools.svelte';
  import InitiativeRun from './InitiativeRun.svelte';
  import { linesOf, type Line } from './lines';
  import { journalText } from './words';

  interface Props {
    /** Oldest first. */
    entries: Entry[];
    /** The entry that the GM came for: it is marked, and brought into view. */
    soughtId?: number;
    /** Adds to the foot of an entry. */
    under?: Snippet<[Entry]>;
  }

  let { entries, soughtId, under }: Props = $props();

  const t = $derived(journalText[screen.lang]);

  let list: HTMLElement;
  /** Only this entry has tools, so that a long journal is plain text to draw. */
  let pointedId = $state<number>();
  let editedId = $state<number>();
  const unfolded = new SvelteSet<number>();
  const lines = $derived(linesOf(entries, ({ id }) => id === soughtId || unfolded.has(id)));
  const tabStopId = $derived((lines.find(({ entry }) => entry.id === pointedId) ?? lines.at(-1))?.entry.id);

  function rowOf(id: number): HTMLElement | null {
    return list.querySelector(`[data-entry="${id}"]`);
  }

  // Once only: an entry that is starred or edited afterwards must not pull the list back.
  const foundId = $derived(entries.find(({ id }) => id === soughtId)?.id);
  $effect(() => {
    if (foundId) rowOf(foundId)?.scrollIntoView({ block: 'center' });
  });

  function unfold({ entry, run = [] }: Line): void {
    for (const { id } of run) unfolded.add(id);
    rowOf(entry.id)?.focus();
  }

  function point(id: number): void {
    if (!list.querySelector('.tools [aria-expanded=true]')) pointedId = id;
  }

  /** Every entry of the leaf, so that the arrows pass from one session to the next, and this one's place. */
  function rowsAround({ id }: Entry): [HTMLElement[], number] {
    const rows = [...(list.closest('section') ?? list).querySelectorAll<HTMLElement>('[data-entry]')];
    return [rows, rows.findIndex(({ dataset }) => dataset.entry === String(id))];
  }

  function remove(entry: Entry): Promise<unknown> {
    const [rows, index] = rowsAround(entry);
    const neighbour = rows[index + 1] ?? rows[index - 1];
    if (neighbour && rows[index] === document.activeElement) neighbour.focus();
    else releaseFocus();
    return deleteAndSay('journal.delete', { id: entry.id });
  }

  function menuOf(entry: Entry): MenuItem[] {
    return entryMenu(entry, { edit: () => (editedId = entry.id), remove: () => remove(entry) });
  }

  function onkeydown(event: KeyboardEvent, line: Line): void {
    const { entry } = line;
    const row = event.currentTarget as HTMLElement;
    if (event.target !== row || event.ctrlKey || event.metaKey || event.altKey) return;
    const [rows, index] = rowsAround(entry);
    const moves: Record<string, () => void> = {
      ArrowUp: () => rows[index - 1]?.focus(),
      ArrowDown: () => rows[index + 1]?.focus(),
      Home: () => rows[0]?.focus(),
      End: () => rows.at(-1)?.focus(),
      Escape: releaseFocus,
    };
    // Held down, Delete would go on to the next entry, and V would show what it has just hidden.
    const item = menuOf(entry).find(({ keys }) => !event.repeat && keys?.includes(event.key));
    const run = moves[event.key] ?? (item && line.run ? () => unfold(line) : item?.run);
    if (!run) return;
    event.preventDefault();
    run();
  }
</script>

<ol bind:this={list} aria-label={t.entries}>
  {#each lines as line (line.entry.id)}
    {const { entry, run } = $derived(line)}
    {const description = $derived(describe(entry.facts, screen.lang))}
    {const edited = $derived(entry.id === editedId)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <li
      class="still"
      data-entry={entry.id}
      aria-current={entry.id === soughtId || undefined}
      tabindex={entry.id === tabStopId ? 0 : -1}
      onpointermove={() => point(entry.id)}
      onfocusin={() => point(entry.id)}
      ondblclick={(event) => {
        if (event.target instanceof Element && event.target.closest('.text')) editedId = entry.id;
      }}
      onkeydown={(event) => onkeydown(event, line)}
    >
      {#if run}
        <InitiativeRun {run} onunfold={() => unfold(line)} />
      {:else if !edited || entry.facts.kind === 'rolled'}
        <div class="row text">
          <div class="grow"><EntryText {description} secret={entry.secret} struck={entry.struck} /></div>
          {#if entry.starred}<Star size={14} label={t.starred} />{/if}
        </div>
      {/if}
      {#if edited}
        <EntryEditor {entry} ondone={() => (editedId = undefined)} />
      {:else if entry.id === pointedId && !run}
        <EntryTools {entry} items={() => menuOf(entry)} />
      {/if}
      {@render under?.(entry)}
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 5px;
    padding: 7px 2px;
    border-top: 1px solid var(--line);
    outline-offset: -1px;
    scroll-margin-top: 18px;
  }

  /* Even after a click: Enter and Delete now act on the entry, not on the Table. */
  li:focus {
    border-radius: var(--radius);
    outline: 2px solid var(--gold);
  }

  li:hover {
    background: color-mix(in srgb, var(--raised) 55%, transparent);
  }

  li[aria-current] {
    padding-left: 9px;
    background: var(--raised);
    box-shadow: inset 3px 0 var(--gold);
  }

  .text > :global(svg) {
    color: var(--gold);
    fill: currentcolor;
  }
</style>
