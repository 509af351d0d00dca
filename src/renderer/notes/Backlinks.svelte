<script lang="ts">
  import type { NoteSummary } from '@shared/campaign/notes';
  import { followLink } from '../app/places';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { notesText, noteTitle } from './words';

  let { notes }: { notes: NoteSummary[] } = $props();

  const t = $derived(notesText[screen.lang]);
</script>

{#if notes.length > 0}
  <div class="row wrap" role="group" aria-label={t.backlinks}>
    <span class="small dim">{t.backlinks}</span>
    {#each notes as note (note.id)}
      <a
        class={['chip', note.secret ? 'secret' : 'dim']}
        href={hrefOf('notes', note.id)}
        title={note.secret ? t.gmOnly : t.public}
        onclick={(event) => followLink(event, event.currentTarget)}
      >
        <span class="clip">{noteTitle(note, screen.lang)}</span>
      </a>
    {/each}
  </div>
{/if}

<style>
  a {
    max-width: 16rem;
    min-height: 24px;
  }
</style>
