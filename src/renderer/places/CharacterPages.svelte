<script lang="ts">
  import type { Character } from '@shared/campaign/characters';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { openPlace } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import ThingLink from './ThingLink.svelte';
  import { placesText } from './words';

  /** Under someone's faction: its page, and those of the places where they are found. */
  let { character }: { character: Pick<Character, 'id' | 'faction'> } = $props();

  const pages = live('pages.ofCharacter', () => ({ characterId: character.id }));
  const lacksPage = $derived(character.faction && pages.current?.every(({ sort }) => sort !== 'faction'));

  async function makePage(): Promise<void> {
    const made = await act('page.ofFaction', { characterId: character.id });
    if (made.ok) openPlace(`notes/${made.value}`);
  }
</script>

{#if lacksPage || pages.current?.length}
  <div class="row wrap">
    {#if lacksPage}
      <button type="button" class="button quiet" onclick={makePage}>
        <span class="clip">{placesText[screen.lang].pageFor(character.faction)}</span>
      </button>
    {/if}
    {#each pages.current ?? [] as thing (thing.id)}<ThingLink {thing} />{/each}
  </div>
{/if}

<style>
  .row {
    gap: 0 14px;
  }

  button {
    max-width: 100%;
  }
</style>
