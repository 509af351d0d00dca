<script lang="ts">
  import type { TaskView } from '@shared/campaign/tasks';
  import { screen } from '../../app/screen.svelte';
  import { wordChance } from '../wording';
  import { taskPanelText } from './words';

  let { task, chances }: { task: TaskView; chances?: number[] } = $props();

  const t = $derived(taskPanelText[screen.lang]);
  const hours = $derived(task.attempts?.left ?? 0);
</script>

<div>
  <p class="row small dim">
    <span class="eyebrow grow">{t.clues}</span>
    {#if chances}{hours > 0 ? t.withinHours(hours) : t.withinStint}{/if}
  </p>
  <ol aria-label={t.clues}>
    {#each task.clues as { at, text }, index (index)}
      {const reached = $derived(at <= task.progress)}
      {const chance = $derived(chances?.[index])}
      <li class="row">
        <span class="figure dim">{at}</span>
        <span class={['grow story', { secret: !reached }]}>{text}</span>
        {#if reached}
          <span class="small good">{t.revealed}</span>
        {:else if chance !== undefined}
          <span class="small">{wordChance(chance, screen.lang)}</span>
        {/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  li {
    align-items: baseline;
  }

  .figure {
    min-width: 2ch;
  }
</style>
