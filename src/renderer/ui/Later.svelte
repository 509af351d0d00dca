<script lang="ts">
  import type { Component } from 'svelte';
  import type { Code } from '../app/code.svelte';
  import Crashed from './Crashed.svelte';

  let { code, given }: { code: Code<{ default: Component }>; given: object } = $props();

  const Loaded = $derived(code.current?.default);
</script>

{#if Loaded}
  <Loaded {...given} />
{:else if code.error}
  <Crashed error={code.error} onretry={() => location.reload()} />
{/if}
