<script lang="ts">
  import { joined } from '@shared/journal/description';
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
      <span class="clip">
        <Word word={forecast.word} /> · {joined([
          ...wordFigures(forecast, premises, lang),
          wordMostAtRisk(forecast, lang),
        ])}
      </span>
      <EndingsChart {forecast} small />
    {:else if foreseen.problem}
      <span class="clip">{explained(foreseen.problem)}</span>
    {/if}
  </button>
{/if}

<style>
  button {
    min-width: 0;
    font-variant-numeric: tabular-nums;
    outline-offset: -2px;
  }

  button:hover {
    color: var(--ink);
  }
</style>
