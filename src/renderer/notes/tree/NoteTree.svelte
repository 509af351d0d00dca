<script lang="ts">
  import { untrack } from 'svelte';
  import { VList, type VListHandle } from 'virtua/svelte';
  import ChevronRight from '~icons/chevron-right.svelte';
  import Eye from '~icons/eye.svelte';
  import Pin from '~icons/pin.svelte';
  import type { OutlineNote } from '@shared/campaign/notes';
  import { isPageKind } from '@shared/campaign/places';
  import { act } from '../../app/call';
  import { hrefOf } from '../../app/route.svelte';
  import { screen } from '../../app/screen.svelte';
  import Mark from '../../places/Mark.svelte';
  import { notesText, ownerTitle } from '../words';
  import type { Line, Outline, Side } from './outline';
  import { unfoldedNotes } from './unfolded';

  interface Props {
    outline: Outline;
    lines: Line[];
    chosenId: number | undefined;
    /** A filter's finds are listed flat, each with what it is in. */
    flat: boolean;
    titleOf: (note: OutlineNote) => string;
  }

  let { outline, lines, chosenId, flat, titleOf }: Props = $props();

  const t = $derived(notesText[screen.lang]);
  const unfolded = unfoldedNotes();
  const chosenIndex = $derived(lines.findIndex(({ note }) => note.id === chosenId));

  let list = $state<VListHandle>();
  let draggedId = $state<number>();
  let target = $state.raw<{ note: OutlineNote; side: Side }>();

  $effect(() => {
    const index = chosenIndex;
    if (index >= 0) untrack(() => list?.scrollToIndex(index, { align: 'nearest' }));
  });

  function placeOf(note: OutlineNote): string {
    const parent = outline.get(note.parentId);
    if (parent) return flat ? titleOf(parent) : '';
    return note.owner ? ownerTitle(note.owner, note.ownerName, screen.lang) : '';
  }

  function dragOver(event: DragEvent & { currentTarget: Element }, note: OutlineNote): void {
    target = undefined;
    if (!draggedId || [...outline.above(note), note].some(({ id }) => id === draggedId)) return;
    event.preventDefault();
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const share = (event.clientY - top) / height;
    // Under an unfolded note is its first note's place, and not the one after it.
    const [first] = unfolded.has(note.id) && !flat ? outline.inside(note.id) : [];
    if (share < 0.25) target = { note, side: 'before' };
    else if (share < 0.75) target = { note, side: 'inside' };
    else target = first ? { note: first, side: 'before' } : { note, side: 'after' };
  }

  function endDrag(): void {
    draggedId = target = undefined;
  }

  async function drop(event: DragEvent): Promise<void> {
    if (!draggedId || !target) return;
    event.preventDefault();
    const [id, place] = [draggedId, outline.beside(target.note, target.side)];
    endDrag();
    if ((await act('note.move', { id, ...place })).ok && place.parentId) unfolded.add(place.parentId);
  }
</script>

<svelte:window ondragend={endDrag} />

<div class="list" role="presentation" ondrop={drop} ondragleave={() => (target = undefined)}>
  <!-- A line that scrolls out of view while it is dragged must stay, or its drag would never end. -->
  <VList
    bind:this={list}
    data={lines}
    getKey={({ note }) => note.id}
    keepMounted={draggedId
      ? [lines.findIndex(({ note }) => note.id === draggedId)].filter((index) => index >= 0)
      : []}
  >
    {#snippet children({ note, depth })}
      {const open = $derived(unfolded.has(note.id))}
      <div
        class={['line', target?.note.id === note.id && target.side, { flat, dragged: note.id === draggedId }]}
        style:--indent="{Math.min(depth, 10) * 14}px"
        role="presentation"
        ondragover={(event) => dragOver(event, note)}
        ondragstart={() => (draggedId = note.id)}
      >
        {#if !flat && outline.inside(note.id).length > 0}
          <button
            type="button"
            tabindex="-1"
            aria-label={t.inside(titleOf(note))}
            aria-expanded={open}
            data-repeats
            onclick={() => unfolded.delete(note.id) || unfolded.add(note.id)}
          >
            <ChevronRight size={14} />
          </button>
        {/if}
        <a class="side-link row" href={hrefOf('notes', note.id)} aria-current={note.id === chosenId}>
          {#if isPageKind(note.kind)}<Mark sort={note.kind} />{/if}
          <span class="grow names">
            <span class={['clip', { dim: !note.title }]}>{titleOf(note)}</span>
            <span class="small dim clip place">{placeOf(note)}</span>
          </span>
          {#if note.pinned}<Pin size={13} label={t.pinned} />{/if}
          {#if !note.secret}<Eye size={13} label={t.public} />{/if}
        </a>
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    margin: 8px -6px 0;
  }

  .line {
    position: relative;
  }

  a {
    gap: 6px;
    height: 30px;
    padding-left: calc(26px + var(--indent));
  }

  .flat a {
    padding-left: 8px;
  }

  a :global(svg) {
    color: var(--dim);
  }

  /* The title comes first: without room for a word of it, the place wraps out of sight. */
  .names {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 8px;
    height: 1lh;
    overflow: hidden;
  }

  .place {
    flex: 1 1 4.5rem;
    text-align: right;
  }

  button {
    position: absolute;
    top: 3px;
    left: calc(2px + var(--indent));
    display: grid;
    place-content: center;
    width: 24px;
    height: 24px;
    color: var(--dim);
  }

  button:hover {
    color: var(--ink);
  }

  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }

  .dragged {
    opacity: 0.5;
  }

  .inside a {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  :is(.before, .after)::after {
    content: '';
    position: absolute;
    inset: 0 0 auto calc(22px + var(--indent));
    border-top: 2px solid var(--gold);
  }

  .after::after {
    top: auto;
    bottom: 0;
  }
</style>
