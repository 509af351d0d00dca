<script module lang="ts">
  import { later } from '../ui/later';

  const ForecastLine = later(() => import('./ForecastLine.svelte'));
</script>

<script lang="ts">
  import { whenIdle } from '../app/code.svelte';
  import { screen } from '../app/screen.svelte';
  import type { WhichFight } from './open';

  let { fightId, asStarted }: WhichFight = $props();
  const id = $derived(fightId);
</script>

{#if screen.workspace?.forecast}
  <span class="small">
    {#await whenIdle() then}
      {#key id}<ForecastLine which={{ fightId: id, asStarted }} />{/key}
    {/await}
  </span>
{/if}

<style>
  /* Its room is kept, so that nothing moves when the figures come. */
  span {
    display: flex;
    min-width: 0;
    min-height: 28px;
  }
</style>
