<script lang="ts">
  import type { FileProblem } from '@shared/files/vaults';
  import { explain } from '@shared/problems';
  import { screen } from '../app/screen.svelte';
  import { vaultText } from './words';

  let { title, problems }: { title: string; problems: FileProblem[] } = $props();

  const mostShown = 500;
  // The rarest first: two hundred scripts would otherwise bury the one note that is too long.
  const byCause = $derived(
    [...Map.groupBy(problems, ({ problem }) => explain(problem, screen.lang))].sort(
      ([, a], [, b]) => a.length - b.length,
    ),
  );
</script>

{#if problems.length > 0}
  <h3 class="eyebrow">{title}</h3>
  {#each byCause as [cause, files] (cause)}
    <details class="small" open={files.length <= 5}>
      <summary>{cause} <span class="dim">({files.length})</span></summary>
      <ul class="dim">
        {#each files.slice(0, mostShown) as { path }, index (index)}<li>{path}</li>{/each}
        {#if files.length > mostShown}<li>{vaultText[screen.lang].more(files.length - mostShown)}</li>{/if}
      </ul>
    </details>
  {/each}
{/if}

<style>
  summary {
    cursor: pointer;
  }

  ul {
    padding-left: 14px;
  }
</style>
