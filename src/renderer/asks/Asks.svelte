<script lang="ts">
  import { whileBusy } from '../app/bridge.svelte';
  import { live } from '../app/live.svelte';

  const asks = live('ask.table');
  const any = $derived(Boolean(asks.current?.length));
</script>

{#if any}
  {#await whileBusy(import('./AsksLeaf.svelte')) then { default: AsksLeaf }}<AsksLeaf
      asks={asks.current ?? []}
    />{/await}
{/if}
