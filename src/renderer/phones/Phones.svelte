<script module lang="ts">
  import { later } from '../ui/later';

  const Knocks = later(() => import('./Knocks.svelte'));
</script>

<script lang="ts">
  import { live } from '../app/live.svelte';
  import { phones } from '../app/phones.svelte';

  const table = live('phones.state');
  const open = $derived(phones.table !== null);

  $effect.pre(() => {
    phones.table = table.current ?? null;
  });
</script>

{#if open}<Knocks />{/if}
