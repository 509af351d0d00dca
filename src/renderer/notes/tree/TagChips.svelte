<script lang="ts">
  import X from '~icons/x.svelte';
  import { matches } from '@shared/language/text';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import { filter } from '../filter.svelte';
  import { notesText } from '../words';

  /** The tag that the notes are filtered by, or after a `#` in the filter, those to choose from. */
  let { onchoose }: { onchoose: (tag: string) => void } = $props();

  const t = $derived(notesText[screen.lang]);
  const mostShown = 30;
  const tags = live('notes.tags', () => (filter.typed.startsWith('#') ? {} : null));
  const offered = $derived(
    (tags.current ?? []).filter(({ tag }) => matches(tag, filter.typed)).slice(0, mostShown),
  );

  export function chooseFirst(): void {
    if (offered[0]) onchoose(offered[0].tag);
  }
</script>

{#if filter.tag || offered.length > 0}
  <div class="row wrap" role="group" aria-label={t.tags}>
    {#each offered as { tag, notes } (tag)}
      <button type="button" class="chip dim" onclick={() => onchoose(tag)}>
        <span class="clip">#{tag}</span><strong>{notes}</strong>
      </button>
    {:else}
      <button type="button" class="chip" aria-label={t.anyTag(filter.tag)} onclick={() => onchoose('')}>
        <span class="clip">#{filter.tag}</span><X size={13} />
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 4px;
    margin-top: 8px;
  }

  button {
    min-height: 24px;
  }
</style>
