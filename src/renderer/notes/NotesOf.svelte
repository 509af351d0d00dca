<script lang="ts">
  import type { OwnerKind } from '@shared/campaign/notes';
  import { isPageKind } from '@shared/campaign/places';
  import { live } from '../app/live.svelte';
  import { goTo } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import Backlinks from './Backlinks.svelte';
  import { createNote } from './create';
  import NoteCard from './NoteCard.svelte';
  import { notesText } from './words';

  /** The notes on a world, a session or a character, and those that mention it. It brings its own heading. */
  let { owner, id }: { owner: OwnerKind; id: number } = $props();

  const t = $derived(notesText[screen.lang]);
  const found = live('notes.of', () => ({ kind: owner, id, outermost: true }));
  // A world lists its places and factions apart.
  const shown = $derived(
    found.current?.notes.filter(({ kind }) => owner !== 'world' || !isPageKind(kind)) ?? [],
  );
</script>

<div class="stack" role="group" aria-label={t.notes}>
  <div class="row">
    <h3 class="grow eyebrow">{t.notes}</h3>
    <button type="button" class="button" onclick={() => createNote({ owner: { kind: owner, id } })}>
      {t.add}
    </button>
  </div>
  {#if found.current}
    {#each shown as note (note.id)}
      {const nested = $derived(found.current.nested?.[note.id])}
      <NoteCard {note} />
      {#if nested}
        <button type="button" class="button quiet" onclick={() => goTo('notes', note.id)}>
          {t.holds(nested)}
        </button>
      {/if}
    {:else}
      <p class="small dim">{t.noneHere}</p>
    {/each}
    <Backlinks notes={found.current.backlinks} />
  {/if}
</div>

<style>
  .quiet {
    align-self: start;
  }
</style>
