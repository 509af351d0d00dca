<script lang="ts">
  import { screen } from '../app/screen.svelte';
  import type { WhichFight } from './open';

  let { fightId, asStarted }: WhichFight = $props();
  const id = $derived(fightId);
</script>

{#if screen.workspace?.forecast}
  <span class="small">
    {#await import('./ForecastLine.svelte') then { default: ForecastLine }}
      {#key id}<ForecastLine which={{ fightId: id, asStarted }} />{/key}
    {/await}
  </span>
{/if}

<style>
  /* Its room is kept, so that nothing moves when the figures come. */
  span {
    display: flex;
    min-width: 0;
    min-height: 24px;
  }
</style>
