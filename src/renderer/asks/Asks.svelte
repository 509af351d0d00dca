<script module lang="ts">
  import { later } from '../ui/later';

  const AsksLeaf = later(() => import('./AsksLeaf.svelte'));
</script>

<script lang="ts">
  import { live } from '../app/live.svelte';

  const asks = live('ask.table');
  const any = $derived(Boolean(asks.current?.length));
</script>

{#if any}
  <AsksLeaf asks={asks.current ?? []} />
{/if}
