<script lang="ts">
  import type { CharacterView } from '@shared/campaign/characters';
  import { gameNames } from '@shared/rules/games';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import { rosterText } from './words';

  let { character }: { character: CharacterView } = $props();

  const t = $derived(rosterText[screen.lang]);
</script>

<div class="row wrap">
  <p class="small dim">{t.noSheet(gameNames[character.game])}</p>
  <button
    type="button"
    class="button"
    onclick={() => act('sheet.create', { id: character.id, game: character.game })}
  >
    {t.createSheet}
  </button>
</div>
