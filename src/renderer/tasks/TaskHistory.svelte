<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { taskWords } from '@shared/messages/task-words';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { openTaskEditor } from './editor/open';
  import { holdFocus } from './focus';
  import { beginTask } from './open.svelte';
  import ClueList from './panel/ClueList.svelte';
  import TaskTrace from './panel/TaskTrace.svelte';
  import { taskPanelText } from './panel/words';
  import TaskMenu from './TaskMenu.svelte';
  import TaskSummary from './TaskSummary.svelte';
  import { tasksText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(taskPanelText[screen.lang]);

  let page = $state(0);
  let openId = $state<number | null>(null);

  const table = live('task.table');
  const history = live('task.history', () => ({ page }));

  function begin(id: number): void {
    onclose();
    void beginTask(id);
  }
</script>

<Dialog title={tasksText[screen.lang].history} width="46rem" {onclose}>
  <div class="stack lists" tabindex="-1" {@attach holdFocus}>
    <div class="row">
      <h3 class="grow">{t.preparedTasks}</h3>
      <button type="button" class="button" data-main onclick={() => openTaskEditor()}>
        {tasksText[screen.lang].create}
      </button>
    </div>
    {#each table.current?.prepared ?? [] as task (task.id)}
      <div class="row">
        <TaskSummary
          {task}
          caption={taskWords[screen.lang].kinds[task.kind]}
          ontoggle={() => openTaskEditor({ task })}
        />
        <button type="button" class="button" onclick={() => begin(task.id)}>{t.begin}</button>
        <TaskMenu {task} />
      </div>
    {:else}
      <p class="dim">{t.noPrepared}</p>
    {/each}
    <h3>{t.pastTasks}</h3>
    {#each history.current?.tasks ?? [] as { task, session, world } (task.id)}
      {const open = $derived(openId === task.id)}
      <div class="row">
        <TaskSummary
          {task}
          {open}
          caption={joined([session !== null && t.session(session), world])}
          ontoggle={() => (openId = open ? null : task.id)}
        />
        <TaskMenu {task} />
      </div>
      {#if open}
        <div class="stack past">
          {#if task.clues.length > 0}<ClueList {task} />{/if}
          <TaskTrace {task} />
        </div>
      {/if}
    {:else}
      <p class="dim">{t.noPast}</p>
    {/each}
    {#if page > 0 || history.current?.more}
      <!-- Both stay, so that a second click finds the same one under the pointer. -->
      <div class="row" data-repeats>
        <button type="button" class="button" disabled={page === 0} onclick={() => page--}>{t.newer}</button>
        <button type="button" class="button" disabled={!history.current?.more} onclick={() => page++}>
          {t.older}
        </button>
      </div>
    {/if}
  </div>
</Dialog>

<style>
  .lists {
    gap: 4px;
    outline: 0;
  }

  .lists > h3 {
    margin-top: 12px;
  }

  .past {
    padding: 0 6px 12px;
  }
</style>
