<script lang="ts">
  import type { TaskSetup } from '@shared/campaign/tasks';
  import { taskWords } from '@shared/messages/task-words';
  import { explain } from '@shared/problems';
  import type { Game } from '@shared/rules/games';
  import type { Value } from '@main/api';
  import { act } from '../../app/call';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import Field from '../../ui/Field.svelte';
  import NumberInput from '../../ui/NumberInput.svelte';
  import { finishedSetup, namesIn, offeredTerms, sidesWith } from '../drafts';
  import { taskPanelText } from '../panel/words';
  import TaskTests from '../TaskTests.svelte';
  import { wordOutlook } from '../wording';
  import ClueFields from './ClueFields.svelte';
  import { taskEditorText } from './words';

  interface Props {
    setup: TaskSetup;
    game: Game;
    roster: Value<'roster.atHand'>;
    /** For a task that exists, the chances are those from where it stands. */
    id?: number;
  }

  let { setup = $bindable(), game, roster, id }: Props = $props();

  const t = $derived(taskEditorText[screen.lang]);
  const { kind, goal, threshold, tests, clues } = $derived(setup);
  const savedGoal = $derived(finishedSetup(setup).goal);
  const forecast = live('task.forecast', () => ({
    id,
    kind,
    goal: savedGoal,
    threshold,
    tests,
    clues: clues.map(({ at }) => ({ at })),
  }));
  const outlook = $derived(forecast.problem ? null : forecast.current?.outlook);
  const preview = live('test.preview', () =>
    outlook === null ? { requests: forecast.current?.requests ?? [] } : null,
  );
  const obstacle = $derived(preview.current?.tests.find((test) => !test.ok)?.problem);
  const names = $derived(namesIn(tests, roster));
  const sides = $derived(sidesWith(setup.sides, names));

  let wanted = $state<number | undefined>(60);

  async function findScore(event: Event): Promise<void> {
    event.preventDefault();
    const request = $state.snapshot(tests[0] ?? {});
    const reply = await act('task.scoreFor', { request, threshold, chance: wanted ?? 0 });
    if (reply.ok) setup.goal = reply.value;
  }

  function chooseDice(byHand: boolean): void {
    setup.tests = byHand ? [] : offeredTerms('joust', roster).tests;
  }
</script>

<TaskTests {kind} {game} bind:tests={setup.tests} />
<div class="row wrap terms">
  <Field label={t.goals[kind]}>
    <NumberInput
      bind:value={() => goal || undefined, (value) => (setup.goal = value ?? 0)}
      step={kind === 'extended' ? 10 : 1}
    />
  </Field>
  {#if kind === 'extended'}
    <Field label={t.threshold}>
      <select bind:value={setup.threshold}>
        {#each [2, 3, 4, 5] as attempts (attempts)}<option value={attempts}>{attempts}</option>{/each}
      </select>
    </Field>
  {:else if kind === 'joust'}
    {#each taskWords[screen.lang].sides as side, index (index)}
      <Field label={side} grow>
        <input bind:value={setup.sides[index]} placeholder={names[index]} autocomplete="off" />
      </Field>
    {/each}
  {/if}
  {#if savedGoal > goal}<output class="small">{t.goalRaised(savedGoal)}</output>{/if}
  <output class="grow">
    {#if outlook}
      <strong class={{ bad: kind !== 'joust' && outlook.finish === 0 }}>
        {wordOutlook(kind, outlook, sides, screen.lang)}
      </strong>
    {:else if obstacle}
      <span class="small dim">{explain(obstacle, screen.lang)}</span>
    {/if}
  </output>
  {#if kind === 'extended'}
    <Field label={t.wanted}>
      <NumberInput
        bind:value={wanted}
        step={5}
        onkeydown={(event) => event.key === 'Enter' && findScore(event)}
      />
    </Field>
    <button type="button" class="button" onclick={findScore}>{t.findScore}</button>
  {/if}
</div>
{#if kind === 'joust'}
  <label class="row">
    <input type="checkbox" bind:checked={() => tests.length === 0, chooseDice} />{t.noDice}
  </label>
{:else if kind === 'overTime'}
  {const panel = $derived(taskPanelText[screen.lang])}
  <p class="row small dim">
    <span class="eyebrow grow">{panel.clues}</span>{id || setup.clues.length === 0 ? '' : panel.withinStint}
  </p>
  <ClueFields bind:clues={setup.clues} chances={outlook?.clues} />
{/if}

<style>
  .terms {
    align-items: flex-end;
    gap: 8px 12px;
  }

  output {
    padding-bottom: 5px;
  }
</style>
