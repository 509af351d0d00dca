<script lang="ts">
  import type { Forecast } from '@shared/campaign/forecast';
  import { joined } from '@shared/journal/description';
  import { sampledPercent } from '@shared/messages/forecast';
  import { screen } from '../app/screen.svelte';
  import { forecastText, wordUsualEnd } from './words';

  interface Props {
    forecast: Forecast;
    /** The number of the first round to be played. */
    first?: number;
    /** Its shape alone, to end a line of text. */
    small?: boolean;
  }

  let { forecast, first = 1, small = false }: Props = $props();

  const kinds = ['draw', 'loss', 'win'] as const;
  const fewestBars = 8;
  /** A tail of rounds that are rarer than this would only squeeze the others. */
  const rarest = 0.002;

  const t = $derived(forecastText[screen.lang]);
  const totals = $derived(forecast.endings.map(({ win, loss, draw }) => win + loss + draw));
  const length = $derived(Math.max(fewestBars, totals.findLastIndex((total) => total >= rarest) + 1));
  const labelEvery = $derived(Math.ceil(length / 12));
  const tallest = $derived(Math.max(...totals));

  function titleOf(index: number): string {
    const ending = forecast.endings[index];
    const chances = kinds.map(
      (kind) =>
        ending && ending[kind] > 0 && `${t.chances[kind]} ${sampledPercent(ending[kind], screen.lang)}`,
    );
    return joined([t.round(first + index), ...chances.reverse()]);
  }
</script>

{#snippet bar(index: number)}
  <span class="bar">
    {#each kinds as kind (kind)}
      <span class={kind} style:height="{(100 * (forecast.endings[index]?.[kind] ?? 0)) / tallest}%"></span>
    {/each}
  </span>
{/snippet}

{#if small}
  <span class="chart tiny" aria-hidden="true">
    {#each { length }, index}{@render bar(index)}{/each}
  </span>
{:else}
  <div class="chart" role="img" aria-label={wordUsualEnd(forecast, first, screen.lang)}>
    {#each { length }, index}
      <div class="round" title={titleOf(index)}>
        {@render bar(index)}
        <span class="label dim">{index % labelEvery === 0 ? first + index : ''}</span>
      </div>
    {/each}
  </div>
{/if}

<style>
  .chart {
    display: flex;
    gap: 2px;
  }

  .round {
    flex: 1;
    min-width: 0;
  }

  .bar {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    height: 84px;
    border-bottom: 1px solid var(--edge);
  }

  /* Contained, so that new bars lay out nothing else. */
  .tiny {
    flex: none;
    gap: 0;
    width: 44px;
    height: 14px;
    opacity: 0.75;
    contain: strict;

    .bar {
      flex: 1;
      height: auto;
    }
  }

  .win {
    background: var(--green);
  }

  /* Hatched, for whoever does not tell red from green. */
  .loss {
    background: repeating-linear-gradient(
      135deg,
      var(--red) 0 3px,
      color-mix(in srgb, var(--red) 45%, transparent) 0 5px
    );
  }

  .draw {
    background: var(--edge);
  }

  .label {
    display: flex;
    justify-content: center;
    font-size: 0.6875rem;
  }
</style>
