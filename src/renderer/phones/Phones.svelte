<script lang="ts">
  import { whileBusy } from '../app/bridge.svelte';
  import { live } from '../app/live.svelte';
  import { phones } from '../app/phones.svelte';

  const table = live('phones.state');
  const open = $derived(phones.table !== null);

  $effect.pre(() => {
    phones.table = table.current ?? null;
  });
</script>

{#if open}{#await whileBusy(import('./Knocks.svelte')) then { default: Knocks }}<Knocks />{/await}{/if}
