<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { minutesAtTable, wordLength, wordMinutes } from '@shared/messages/forecast';
  import type { Pace } from '@main/campaign/forecast/pace';
  import { screen } from '../app/screen.svelte';
  import Chance from './Chance.svelte';
  import EndingsChart from './EndingsChart.svelte';
  import type { Foreseen } from './following.svelte';
  import Word from './Word.svelte';
  import { forecastText, wordUsualEnd } from './words';

  let { foreseen, pace }: { foreseen: Foreseen; pace: Pace | null } = $props();

  const risksShown = 6;
  const { lang } = $derived(screen);
  const t = $derived(forecastText[lang]);
  const { forecast, premises } = $derived(foreseen);
  const first = $derived(Math.max(1, premises.round));
  const time = $derived(pace && wordMinutes(minutesAtTable(forecast, premises, pace.seconds), lang));
</script>

<p class="row wrap verdict" data-forecast={forecast.runs}>
  <strong><Word word={forecast.word} /></strong>
  <span>{joined([wordLength(forecast, premises, lang), time])}</span>
</p>

<div class="columns">
  <div class="stack">
    <ul>
      <Chance name={t.chances.win} chance={forecast.win} colour="green" />
      <Chance name={t.chances.loss} chance={forecast.loss} colour="red" />
      {#if forecast.draw >= 0.005}<Chance name={t.chances.draw} chance={forecast.draw} colour="edge" />{/if}
      <Chance
        name={premises.down.length > 0 ? t.fallsToo : t.falls}
        chance={forecast.someoneDown}
        colour="dim"
      />
    </ul>
    <div>
      <h3 class="eyebrow">{t.risks}</h3>
      <ul aria-label={t.risks}>
        {#each forecast.risks.slice(0, risksShown) as risk, index (index)}<Chance
            {...risk}
            colour="dim"
          />{/each}
      </ul>
      {#if forecast.risks.length > risksShown}<p class="small dim">
          {t.others(forecast.risks.length - risksShown)}
        </p>{/if}
    </div>
  </div>
  <div class="stack length">
    <h3 class="eyebrow">{t.length}</h3>
    <EndingsChart {forecast} {first} />
    <p class="small dim">
      {wordUsualEnd(forecast, first, lang)}. {pace ? `${t.pace(pace.rounds)}.` : t.noPace}
    </p>
  </div>
</div>

<style>
  .verdict {
    align-items: baseline;
    gap: 2px 12px;
  }

  strong {
    font: 600 1.75rem / 1.1 var(--serif);
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
    gap: 12px 28px;
  }

  .length {
    gap: 5px;
    padding-top: 4px;
  }
</style>
