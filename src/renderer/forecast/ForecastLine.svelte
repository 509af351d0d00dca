<script lang="ts">
  import { wordFigures, wordMostAtRisk } from '@shared/messages/forecast';
  import { explained } from '../app/explain';
  import { screen } from '../app/screen.svelte';
  import EndingsChart from './EndingsChart.svelte';
  import { followForecast } from './following.svelte';
  import { forecastLabels, openForecast, type WhichFight } from './open';
  import Word from './Word.svelte';

  let { which }: { which: WhichFight } = $props();

  const { lang } = $derived(screen);
  const foreseen = followForecast(() => which);
</script>

{#if foreseen.current ?? foreseen.problem}
  <button
    type="button"
    class="row dim"
    title={forecastLabels.open[lang]}
    aria-haspopup="dialog"
    data-forecast={foreseen.current?.forecast.runs ?? 0}
    onclick={() => openForecast(which)}
  >
    {#if foreseen.current}
      {const { forecast, premises } = $derived(foreseen.current)}
      {const figures = $derived(
        [...wordFigures(forecast, premises, lang), wordMostAtRisk(forecast, lang)].filter(Boolean),
      )}
      <span class="words">
        <Word word={forecast.word} />&nbsp;·&nbsp;{#each figures as figure, index (index)}<span class="whole">
            {figure}{#if index < figures.length - 1}&nbsp;·&nbsp;{/if}
          </span>{/each}
      </span>
      <EndingsChart {forecast} small />
    {:else if foreseen.problem}
      <span class="words">{explained(foreseen.problem)}</span>
    {/if}
  </button>
{/if}

<style>
  button {
    min-width: 0;
    font-variant-numeric: tabular-nums;
    outline-offset: -2px;
  }

  /* A narrow leaf gets a second line, which begins with a whole figure. */
  .words {
    line-height: 14px;
  }

  .whole {
    display: inline-block;
  }

  button:hover {
    color: var(--ink);
  }
</style>
