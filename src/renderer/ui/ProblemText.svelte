<script lang="ts">
  import { explain, type Problem } from '@shared/problems';
  import { screen } from '../app/screen.svelte';

  let { problem }: { problem: Problem | null | undefined } = $props();
</script>

{#if problem}<p class="bad" role="alert">{explain(problem, screen.lang)}</p>{/if}

<style>
  p {
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
</style>
