<script lang="ts">
  import type { Adjustable, TaskView } from '@shared/campaign/tasks';
  import { sideName } from '@shared/messages/task-words';
  import { tasksText } from '../words';
  import { taskPanelText } from './words';

  import { act } from '../../app/call';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import { onPanelKey } from '../../rolls/panel-keys';
  import RollResults from '../../rolls/RollResults.svelte';
  import { keepFocus } from '../../ui/focus';
  import { focusMain, holdFocus } from '../focus';
  import TaskMenu from '../TaskMenu.svelte';
  import ClueList from './ClueList.svelte';
  import TaskRoller from './TaskRoller.svelte';
  import TaskTrace from './TaskTrace.svelte';

  let { task, onclose }: { task: TaskView; onclose: () => void } = $props();

  const t = $derived(taskPanelText[screen.lang]);
  const { id, kind, goal, threshold, clues } = $derived(task);
  const underWay = $derived(task.status === 'open');
  const stored = $derived(task.tests);
  const rolling = $derived(underWay && stored.length > 0);

  /** The tests as the GM is changing them. A roll keeps them for the next time. */
  let tests = $derived.by(() => {
    const editable = $state(structuredClone(stored));
    return editable;
  });
  let tracing = $state(false);

  const trace = live('task.trace', () => ({ id }));
  const forecast = live('task.forecast', () =>
    rolling ? { id, kind, goal, threshold, tests, clues } : null,
  );

  const adjust = (what: Adjustable, amount: number): unknown => act('task.adjust', { id, what, amount });

  function arrive(panel: HTMLElement): () => void {
    const giveBack = keepFocus(panel);
    focusMain(panel);
    // The leaf grows as the answers come in; what was opened stays in view meanwhile.
    const growth = new ResizeObserver(() => {
      if (!panel.contains(document.activeElement)) return;
      panel.parentElement?.scrollIntoView({ block: 'nearest' });
      document.activeElement?.scrollIntoView({ block: 'nearest' });
    });
    growth.observe(panel);
    return () => {
      growth.disconnect();
      giveBack();
    };
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only sorts the keys of the controls inside) -->
<div
  class="stack panel"
  role="group"
  aria-label={task.name}
  tabindex="-1"
  onkeydown={(event) => onPanelKey(event, onclose)}
  {@attach arrive}
  {@attach holdFocus}
>
  {#if task.notes}<p class="small secret notes">{task.notes}</p>{/if}
  {#if rolling}<TaskRoller {task} bind:tests forecast={forecast.current} />{/if}
  <div class="stack found">
    {#if clues.length > 0}<ClueList {task} chances={forecast.current?.outlook?.clues} />{/if}
    {#if !tracing}<RollResults ids={trace.current?.latest ?? []} />{/if}
  </div>
  <div class="row wrap">
    {#if underWay && kind === 'joust'}
      {#each ['progress', 'against'] as const as what, side (what)}
        <button type="button" class="button point" data-main data-repeats onclick={() => adjust(what, 1)}>
          <span class="clip">+1 {sideName(task.sideNames, side ? 1 : 0, screen.lang)}</span>
        </button>
      {/each}
    {:else if kind === 'clock'}
      {#if underWay}
        <button
          type="button"
          class="button primary"
          data-main
          data-repeats
          onclick={() => adjust('progress', 1)}
        >
          {t.advance}
        </button>
      {/if}
      <button type="button" class="button" data-repeats onclick={() => adjust('progress', -1)}>
        {t.turnBack}
      </button>
    {/if}
    {#if !underWay}
      <button type="button" class="button" onclick={() => act('task.putAway', { id })}>
        {tasksText[screen.lang].putAway}
      </button>
    {/if}
    <span class="grow"></span>
    <button type="button" class="button quiet" aria-expanded={tracing} onclick={() => (tracing = !tracing)}>
      {t.trace}
    </button>
    <TaskMenu {task} />
  </div>
  {#if tracing}<TaskTrace {task} />{/if}
</div>

<style>
  .panel {
    gap: 6px;
    padding: 2px 6px 6px;
    outline: 0;
  }

  /* The leaf grows upwards. A result that came in under the Roll button would slide a Bone under the pointer. */
  .found,
  .notes {
    order: -1;
  }

  .found:not(:has(:global(*))) {
    display: none;
  }

  .found {
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
  }

  .notes {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  .panel :global(:focus) {
    scroll-margin-block: 50px 6px;
  }

  .point {
    max-width: 30%;
  }
</style>
