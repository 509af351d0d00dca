<script lang="ts">
  import type { Forecast } from '@shared/campaign/forecast';
  import { joined } from '@shared/journal/description';
  import { sampledPercent } from '@shared/messages/forecast';
  import { screen } from '../app/screen.svelte';
  import { forecastText } from './words';

  /** `first` is the number of the first round to be played. */
  let { forecast, first }: { forecast: Forecast; first: number } = $props();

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

<div class="chart" role="img" aria-label={t.usually(...forecast.usualRounds)}>
  {#each { length }, index}
    <div class="round" title={titleOf(index)}>
      <div class="bar">
        {#each kinds as kind (kind)}
          <span class={kind} style:height="{(100 * (forecast.endings[index]?.[kind] ?? 0)) / tallest}%"
          ></span>
        {/each}
      </div>
      <span class="label dim">{index % labelEvery === 0 ? first + index : ''}</span>
    </div>
  {/each}
</div>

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
