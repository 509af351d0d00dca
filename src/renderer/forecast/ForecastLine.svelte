<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { wordFigures } from '@shared/messages/forecast';
  import { explain } from '@shared/problems';
  import { screen } from '../app/screen.svelte';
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
    class="dim clip"
    title={forecastLabels.open[lang]}
    aria-haspopup="dialog"
    data-forecast={foreseen.current?.forecast.runs ?? 0}
    onclick={() => openForecast(which)}
  >
    {#if foreseen.current}
      {const { forecast, premises } = $derived(foreseen.current)}
      <Word word={forecast.word} /> · {joined(wordFigures(forecast, premises, lang))}
    {:else if foreseen.problem}
      {explain(foreseen.problem, lang)}
    {/if}
  </button>
{/if}

<style>
  button {
    font-variant-numeric: tabular-nums;
    outline-offset: -2px;
  }

  button:hover {
    color: var(--ink);
  }
</style>
