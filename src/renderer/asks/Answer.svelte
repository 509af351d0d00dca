<script lang="ts">
  import Dices from '~icons/dices.svelte';
  import Smartphone from '~icons/smartphone.svelte';
  import { joined } from '@shared/journal/description';
  import { percent } from '@shared/language/format';
  import { testWorking, wordOutcome } from '@shared/messages/rolls';
  import { explain } from '@shared/problems';
  import type { AskedView } from '@main/campaign/asks/operations';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import { rollPanelText } from '../rolls/words';
  import DiceField, { typedDice } from '../ui/DiceField.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { askText } from './words';

  /** One character's roll. Until it comes, the GM can type their dice or roll in their place. */
  let { test }: { test: AskedView } = $props();

  const { lang } = $derived(screen);
  const t = $derived(askText[lang]);
  const { id, characterId, name, preview, answered, outcome } = $derived(test);
  const submission = new Submission();

  let digits = $state<string>();

  async function answer(event: SubmitEvent): Promise<void> {
    if ((await submission.send(event, 'ask.answer', { askTestId: id, dice: typedDice(digits) })).ok)
      digits = undefined;
  }
</script>

<form class="row" onsubmit={answer}>
  <div class="grow">
    <p class="row name">
      <strong class="clip">{name}</strong>
      {#if !answered && phones.has(characterId)}<span
          class="dim"
          role="img"
          aria-label={t.onPhone}
          title={t.onPhone}
        >
          <Smartphone size={13} />
        </span>{/if}
    </p>
    <p class="small dim">
      {#if outcome}
        <span class={'success' in outcome && outcome.success ? 'good' : 'bad'}>
          {wordOutcome(outcome, lang).verdict}
        </span>
      {:else if answered}
        {t.answered}
      {:else if preview.ok}
        {const { test, odds } = $derived(preview.value)}
        {joined([testWorking(test, lang), 'success' in odds && percent(odds.success, lang)])}
      {:else}
        {explain(preview.problem, lang)}
      {/if}
    </p>
  </div>
  {#if outcome}
    <span class={['figure', 'success' in outcome && outcome.success ? 'good' : 'bad']}>
      {wordOutcome(outcome, lang).figure}
    </span>
  {:else if !answered}
    <DiceField label={rollPanelText[lang].diceOf(name)} count={2} pair bind:digits />
    <button type="submit" class="button icon" aria-label={t.rollFor(name)} title={t.rollFor(name)}>
      <Dices size={15} />
    </button>
  {/if}
</form>
{#if !answered}<ProblemText problem={submission.problem} />{/if}

<style>
  form {
    min-height: 42px;
    gap: 5px;
  }

  .name {
    gap: 4px;
  }

  .name span {
    display: flex;
  }

  .figure {
    padding-right: 6px;
    font-size: 1.375rem;
  }
</style>
