<script lang="ts">
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import NoteCard from './NoteCard.svelte';
  import { notesText } from './words';

  const pinned = live('notes.pinned');
</script>

{#if pinned.current?.length}
  <section class="stack" aria-label={notesText[screen.lang].pinnedNotes}>
    {#each pinned.current as note (note.id)}<NoteCard {note} />{/each}
  </section>
{/if}

<style>
  section {
    --toolbar-top: -10px;
    padding: 10px 8px 10px 12px;
    overflow-y: auto;
    border-radius: var(--radius-leaf);
    background: var(--leaf);
  }
</style>
