<script lang="ts">
  import type { TaskView } from '@shared/campaign/tasks';
  import { sideName, taskWords } from '@shared/messages/task-words';
  import type { TestRequest } from '@shared/rules/test-request';
  import type { Value } from '@main/api';
  import { act } from '../../app/call';
  import { live } from '../../app/live.svelte';
  import { phones } from '../../app/phones.svelte';
  import { screen } from '../../app/screen.svelte';
  import TestLine from '../../rolls/TestLine.svelte';
  import { rollPanelText } from '../../rolls/words';
  import DiceField, { typedDice } from '../../ui/DiceField.svelte';
  import Key from '../../ui/Key.svelte';
  import ProblemText from '../../ui/ProblemText.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { namesIn, sidesWith } from '../drafts';
  import { taskEditorText } from '../editor/words';
  import TaskTests from '../TaskTests.svelte';
  import { wordOutlook } from '../wording';
  import { taskPanelText } from './words';

  interface Props {
    task: TaskView;
    tests: TestRequest[];
    forecast: Value<'task.forecast'> | undefined;
  }

  let { task, tests = $bindable(), forecast }: Props = $props();

  const t = $derived(taskPanelText[screen.lang]);
  const words = $derived(rollPanelText[screen.lang]);
  const submission = new Submission();
  const { id, kind } = $derived(task);
  const roster = live('roster.atHand');
  const requests = $derived(forecast?.requests ?? []);
  const preview = live('test.preview', () => ({ requests, opposed: kind === 'joust' }));

  let digits = $state<(string | undefined)[]>([]);
  let allHours = $state(false);
  /** Anyone may make an extended task's next roll; the other kinds mostly keep their tests. */
  let changing = $state(false);

  const hoursLeft = $derived(kind === 'overTime' ? (task.attempts?.left ?? 0) : 0);
  const hour = $derived((task.attempts?.allowed ?? 0) - hoursLeft + 1);
  const throws = $derived(allHours && hoursLeft > 0 ? hoursLeft : requests.length);
  const typed = $derived(Array.from({ length: throws }, (_, index) => typedDice(digits[index]) ?? null));
  const names = $derived(namesIn(tests, roster.current ?? []));
  const sides = $derived(sidesWith(task.sides, names));

  function nameOf(index: number): string | undefined {
    if (kind === 'extended') return undefined;
    if (kind === 'overTime') return hoursLeft > 0 ? t.hour(hour) : t.endurance;
    if (kind === 'joust') return names[index] || sideName(sides, index ? 1 : 0, screen.lang);
    return names[index] || taskEditorText[screen.lang].participant(index + 1);
  }

  async function roll(event: SubmitEvent): Promise<void> {
    const button = (event.currentTarget as HTMLFormElement).querySelector<HTMLElement>('[type=submit]');
    const input = { id, tests: $state.snapshot(tests), dice: typed, allHours };
    if (!(await submission.send(event, 'task.roll', input)).ok) return;
    digits = [];
    for (const test of tests) test.boneFrom = undefined;
    button?.focus();
  }
</script>

<form class="stack" onsubmit={roll}>
  {#if kind === 'extended' || changing}
    <TaskTests {kind} game={task.game} bind:tests bones />
  {/if}
  <div>
    {#each requests.keys() as index (index)}
      <TestLine
        preview={preview.current?.tests[index]}
        who={nameOf(index)}
        wins={preview.current?.wins?.[index]}
        bind:digits={digits[index]}
        onluck={() => (tests[index] = { ...tests[index], luck: true })}
      />
    {/each}
  </div>
  {#if hoursLeft > 1 && allHours}
    <div class="row wrap hours">
      {#each { length: hoursLeft - 1 }, index (index)}
        {const name = $derived(t.hour(hour + index + 1))}
        <span class="row">
          <span class="small dim" aria-hidden="true">{name}</span>
          <DiceField label={words.diceOf(name)} count={2} pair bind:digits={digits[index + 1]} />
        </span>
      {/each}
    </div>
  {/if}
  <ProblemText problem={submission.problem} />
  <div class="row wrap">
    {#if forecast?.outlook}
      <output class={['figure', { bad: kind !== 'joust' && forecast.outlook.finish === 0 }]}>
        {wordOutlook(kind, forecast.outlook, sides, screen.lang)}
      </output>
    {/if}
    <span class="grow"></span>
    {#if kind !== 'extended'}
      <button
        type="button"
        class="button quiet"
        aria-expanded={changing}
        onclick={() => (changing = !changing)}
      >
        {t.changeTests}
      </button>
    {/if}
    {#if task.canPushOn}
      <button type="button" class="button" onclick={() => act('task.pushOn', { id })}>
        {t.pushOn}
        {#if screen.setting.rules.sum.tracks.some((track) => track.id === 'fatigue')}
          <span class="dim">{taskWords[screen.lang].pushOnCost}</span>
        {/if}
      </button>
    {/if}
    {#if hoursLeft > 0}
      <button type="button" class="button quiet" onclick={() => act('task.rest', { id })}>{t.rest}</button>
    {/if}
    <div class="row go">
      {#if hoursLeft > 1}
        <Segmented
          label={t.pace}
          options={[
            { value: false, label: t.oneHour },
            { value: true, label: t.allHours(hoursLeft) },
          ]}
          bind:value={allHours}
        />
      {/if}
      {#if requests.some(({ characterId = 0 }) => phones.has(characterId))}
        <button
          type="button"
          class="button"
          onclick={() => submission.send(null, 'ask.task', { taskId: id, tests })}
        >
          {words.modes.ask}
        </button>
      {/if}
      <button type="submit" class="button primary" data-main>
        {typed.some(Boolean)
          ? words.useDice
          : kind === 'overTime' && hoursLeft === 0
            ? t.rollEndurance
            : words.roll}
        <Key chord="Enter" />
      </button>
    </div>
  </div>
</form>

<style>
  form {
    gap: 4px;
  }

  .hours {
    justify-content: flex-end;
    gap: 4px 14px;
  }

  .go {
    margin-left: auto;
  }
</style>
