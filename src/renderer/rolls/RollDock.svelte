<script module lang="ts">
  import { soon } from '../ui/later';

  const RollPanel = soon(() => import('./RollPanel.svelte'));
</script>

<script lang="ts">
  import { live } from '../app/live.svelte';
  import { rollPanel } from './panel.svelte';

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
