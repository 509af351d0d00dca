<script lang="ts">
  import {
    dangers,
    mostRounds,
    type Danger,
    type Goal,
    type Premises,
    type Suggestion,
  } from '@shared/campaign/forecast';
  import { joined } from '@shared/journal/description';
  import { forecastWords, wordFigures } from '@shared/messages/forecast';
  import { explain } from '@shared/problems';
  import { act } from '../app/call';
  import { notices } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { followTuning } from './following.svelte';
  import type { WhichFight } from './open';
  import Word from './Word.svelte';
  import { forecastText, wordSuggestion } from './words';

  interface Props {
    which: WhichFight;
    premises: Premises;
    hasNamedFoes: boolean;
  }

  let { which, premises, hasNamedFoes }: Props = $props();

  const { lang } = $derived(screen);
  const t = $derived(forecastText[lang]);
  let wanted = $state<Danger | 'length'>();
  let rounds = $state<number | undefined>(3);
  let ownSheets = $state(false);
  let goals = $state<HTMLElement>();

  const options = $derived([
    ...dangers.map((value) => ({ value, label: forecastWords[lang].words[value] })),
    { value: 'length' as const, label: t.aLength },
  ]);
  const goal: Goal | null = $derived.by(() => {
    if (wanted !== 'length') return wanted ? { danger: wanted } : null;
    return rounds ? { rounds } : null;
  });
  const tuning = followTuning(() => goal && { ...which, goal, ownSheets });

  async function apply({ tweaks, ownSheet }: Suggestion, text: string): Promise<void> {
    // The button is about to go.
    goals?.querySelector<HTMLElement>(':checked')?.focus();
    const reply = await act('forecast.apply', { tweaks, ownSheet });
    if (reply.ok) notices.show({ text, undoable: true });
  }
</script>

<div class="row wrap">
  <h3 class="eyebrow">{t.tune}</h3>
  <Segmented label={t.goal} {options} bind:value={wanted} bind:group={goals} />
  {#if wanted === 'length'}<label class="row">
      <NumberInput
        bind:value={() => rounds, (typed) => (rounds = typed && Math.min(typed, mostRounds))}
      />{t.roundsWanted}
    </label>{/if}
</div>
{#if goal}
  {#if hasNamedFoes}
    <label class="row small"><input type="checkbox" bind:checked={ownSheets} />{t.ownSheets}</label>
  {/if}
  <div aria-live="polite">
    {#if tuning.stale}
      <p class="dim">{t.searching}</p>
    {:else if tuning.problem}
      <p class="bad">{explain(tuning.problem, lang)}</p>
    {:else if tuning.current?.suggestions.length}
      <ul class="stack" aria-label={t.tune}>
        {#each tuning.current.suggestions as suggestion, index (index)}
          {const text = $derived(wordSuggestion(suggestion, premises.round > 0, lang))}
          <li class="row">
            <div class="grow">
              <p class="row wrap">
                {text}
                {#if suggestion.ownSheet}<span class="chip bad">{t.ownSheet}</span>{/if}
                {#if !suggestion.reaches}<span class="chip dim">{t.closer}</span>{/if}
              </p>
              <p class="small dim">
                <Word word={suggestion.forecast.word} /> · {joined(
                  wordFigures(suggestion.forecast, premises, lang),
                )}
              </p>
            </div>
            <button
              type="button"
              class="button"
              aria-label={joined([t.apply, text])}
              onclick={() => apply(suggestion, text)}
            >
              {t.apply}
            </button>
          </li>
        {/each}
      </ul>
    {:else}
      <p class="dim">{tuning.current?.met ? t.met : t.nothing}</p>
    {/if}
  </div>
{/if}

<style>
  ul {
    gap: 4px;
  }

  li {
    padding: 4px 6px 4px 10px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  li .wrap {
    gap: 0 8px;
  }
</style>
