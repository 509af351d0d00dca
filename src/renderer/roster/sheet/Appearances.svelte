<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { live } from '../../app/live.svelte';
  import { followLink } from '../../app/places';
  import { hrefOf } from '../../app/route.svelte';
  import { screen } from '../../app/screen.svelte';
  import { rosterText } from '../words';
  import { sheetText } from './words';

  let { characterId }: { characterId: number } = $props();

  const t = $derived(sheetText[screen.lang]);
  const appearances = live('character.appearances', () => ({ id: characterId }));
  const all = $derived(appearances.current ?? []);

  let limit = $state(12);
</script>

<div class="stack" role="group" aria-label={t.appearances}>
  <h3 class="eyebrow">{t.appearances}</h3>
  <div class="row wrap">
    {#each all.slice(0, limit) as { id, number, title } (id)}
      <a
        class="chip dim"
        href={hrefOf('sessions', id)}
        onclick={(event) => followLink(event, event.currentTarget)}
      >
        <span class="clip">{joined([t.session(number), title])}</span>
      </a>
    {:else}
      <p class="small dim">{t.noAppearance}</p>
    {/each}
    {#if all.length > limit}
      <button type="button" class="button quiet" onclick={() => (limit = Infinity)}>
        {rosterText[screen.lang].showMore(all.length - limit)}
      </button>
    {/if}
  </div>
</div>

<style>
  .row {
    gap: 4px;
  }

  a {
    min-height: 24px;
  }
</style>
