<script lang="ts">
  import { live } from '../app/live.svelte';
  import { rollPanel } from './panel.svelte';
  import RollPanel from './RollPanel.svelte';

  const roster = live('roster.atHand', () => (rollPanel.opening ? {} : null));

  $effect(() => () => (rollPanel.opening = null));
</script>

{#if rollPanel.opening && roster.current}
  {#key rollPanel.opening}
    <RollPanel
      opening={rollPanel.opening}
      roster={roster.current}
      onclose={() => (rollPanel.opening = null)}
    />
  {/key}
{/if}
