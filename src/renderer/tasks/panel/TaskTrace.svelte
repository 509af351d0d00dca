<script lang="ts">
  import Gavel from '~icons/gavel.svelte';
  import type { Adjustable, TaskView } from '@shared/campaign/tasks';
  import { joined } from '@shared/journal/description';
  import { signed } from '@shared/language/format';
  import { wordOutcome } from '@shared/messages/rolls';
  import { sideName, taskWords } from '@shared/messages/task-words';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import { overrules } from '../../rolls/overrules';
  import RollResult from '../../rolls/RollResult.svelte';
  import { rollPanelText } from '../../rolls/words';
  import Menu from '../../ui/Menu.svelte';
  import NumberInput from '../../ui/NumberInput.svelte';
  import ProblemText from '../../ui/ProblemText.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { taskPanelText } from './words';

  /** Who rolled what and what the GM changed, with the means to change more. */
  let { task }: { task: TaskView } = $props();

  const { lang } = $derived(screen);
  const t = $derived(taskPanelText[lang]);
  const submission = new Submission();
  const id = $derived(task.id);
  const trace = live('task.trace', () => ({ id }));
  const counts = $derived.by((): Partial<Record<Adjustable, string>> => {
    if (task.kind === 'joust') {
      return { progress: sideName(task.sideNames, 0, lang), against: sideName(task.sideNames, 1, lang) };
    }
    if (task.kind === 'clock') return { progress: t.progress };
    return { progress: t.progress, attempts: task.kind === 'overTime' ? t.hours : t.attempts };
  });

  let what = $state<Adjustable>('progress');
  let amount = $state<number | undefined>(1);
  let reason = $state('');

  async function correct(event: SubmitEvent): Promise<void> {
    if ((await submission.send(event, 'task.adjust', { id, what, amount: amount ?? 0, reason })).ok)
      reason = '';
  }
</script>

{#if trace.current?.moves.length}
  <ol aria-label={t.trace}>
    {#each trace.current.moves as move, index (index)}
      <li class="row wrap">
        {#if move.what === 'roll'}
          {const words = $derived(wordOutcome(move.outcome, lang))}
          {const tone = $derived(move.outcome.success ? 'good' : 'bad')}
          <span class={['figure', tone]}>{words.figure}</span>
          <span class="grow">
            {joined([move.who, move.part === 'endurance' ? t.endurance : words.what])}
            <span class="verdict small dim"><span class={tone}>{words.verdict}</span> · {words.working}</span>
          </span>
          <RollResult id={move.id} bare />
          <Menu label={rollPanelText[lang].overrule} items={() => overrules(move.id, move.outcome)}>
            <Gavel size={15} />
          </Menu>
        {:else if move.what === 'pushOn' || move.what === 'rest'}
          <span class="figure"></span>
          <span class="grow">{taskWords[lang][move.what]}</span>
        {:else}
          <span class="figure">{signed(move.amount)}</span>
          <span class="grow">
            {t.byHand} · {counts[move.what]} <span class="small secret">{move.reason}</span>
          </span>
        {/if}
      </li>
    {/each}
  </ol>
{:else if trace.current}
  <p class="dim">{t.noMoves}</p>
{/if}
<form class="row" aria-label={t.correction} onsubmit={correct}>
  <select aria-label={t.what} bind:value={what}>
    {#each Object.entries(counts) as [value, name] (value)}<option {value}>{name}</option>{/each}
  </select>
  <NumberInput aria-label={t.amount} bind:value={amount} signed />
  <input class="grow" aria-label={t.reason} placeholder={t.reason} bind:value={reason} />
  <button type="submit" class="button">{t.correct}</button>
</form>
<ProblemText problem={submission.problem} />

<style>
  li {
    min-height: 31px;
    padding: 1px 0;
    border-top: 1px solid var(--line);
  }

  .grow {
    flex-basis: 10rem;
    overflow-wrap: anywhere;
  }

  .verdict {
    display: block;
  }

  .figure {
    min-width: 3ch;
  }

  select {
    max-width: 30%;
  }
</style>
