<script lang="ts">
  import { tactics } from '@shared/campaign/forecast';
  import { joined } from '@shared/journal/description';
  import { forecastWords, wordPremises, wordSampling, wordTactics } from '@shared/messages/forecast';
  import { explain } from '@shared/problems';
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import MarkTag from '../ui/MarkTag.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Figures from './Figures.svelte';
  import { followForecast } from './following.svelte';
  import type { WhichFight } from './open';
  import Tuner from './Tuner.svelte';
  import { forecastText, wordThresholds } from './words';

  let { which, onclose }: DialogProps & { which: WhichFight } = $props();

  const { lang } = $derived(screen);
  const t = $derived(forecastText[lang]);
  const about = live('forecast.fight', () => ({ fightId: which.fightId }));
  const foreseen = followForecast(() => which);
  const chosen = $derived(screen.workspace?.tactics ?? 'random');
</script>

<Dialog title={joined([t.title, about.current?.fight.name])} width="46rem" {onclose}>
  <div class="stack forecast" tabindex="-1" data-autofocus>
    {#if foreseen.current && about.current}
      {const { fight, pace, hasNamedFoes } = $derived(about.current)}
      {const { forecast, premises } = $derived(foreseen.current)}
      <Figures foreseen={foreseen.current} {pace} />
      <div class="stack part">
        {#if fight.status === 'paused'}<p class="dim">{t.paused}</p>{:else}<Tuner
            {which}
            {premises}
            {hasNamedFoes}
          />{/if}
      </div>
      <div class="stack part small dim method">
        <p>
          {wordSampling(forecast, lang)}
          {wordPremises(premises, lang)}
          {fight.orderOnly ? t.orderOnly : ''}
        </p>
        <p>{wordTactics(fight.game, chosen, lang)}</p>
        <p><MarkTag mark="house" /> {wordThresholds(forecastWords[lang].words, lang)}</p>
      </div>
    {:else if foreseen.problem}
      <p>{explain(foreseen.problem, lang)}</p>
      {#if about.current?.fight.onTable && about.current.lacksParty}
        <p>
          <button type="button" class="button" onclick={() => act('fight.addParty', {})}>{t.addParty}</button>
        </p>
      {/if}
    {:else}
      <p class="dim waiting">{t.working}</p>
    {/if}
  </div>

  {#snippet footer()}
    <label class="row grow small">
      <input
        type="checkbox"
        bind:checked={
          () => screen.workspace?.forecast ?? true, (forecast) => act('workspace.prefer', { forecast })
        }
      />{t.shown}
    </label>
    <span class="small" aria-hidden="true">{t.attack}</span>
    <Segmented
      label={t.attack}
      options={tactics.map((value) => ({ value, label: t.tactics[value] }))}
      bind:value={() => chosen, (value) => act('workspace.prefer', { tactics: value })}
    />
  {/snippet}
</Dialog>

<style>
  .forecast {
    outline: 0;
  }

  /* Hung from its top, so that no control moves from under the pointer as the changes come and go. */
  :global(dialog[open]):has(.forecast) {
    --top: max(16px, 50vh - 23rem);
    max-height: calc(100vh - 16px - var(--top));
    margin-top: var(--top);
  }

  .part {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  .method {
    gap: 3px;
  }

  .waiting {
    min-height: 22rem;
  }
</style>
