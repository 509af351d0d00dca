<script module lang="ts">
  import { later } from '../ui/later';

  const TaskPanel = later(() => import('./panel/TaskPanel.svelte'));
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import Check from '~icons/check.svelte';
  import Minus from '~icons/minus.svelte';
  import Plus from '~icons/plus.svelte';
  import type { TaskView } from '@shared/campaign/tasks';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import { keepFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import { openTask } from './open.svelte';
  import TaskSummary from './TaskSummary.svelte';
  import { tasksText } from './words';

  let { task }: { task: TaskView } = $props();

  const t = $derived(tasksText[screen.lang]);
  const open = $derived(openTask.id === task.id);
  const advance = (amount: number): unknown => act('task.adjust', { id: task.id, amount });

  let row = $state<HTMLElement>();
  // Closing it shortens the list, which would be left scrolled to the middle of some other line.
  $effect(() => {
    if (!open) return;
    return () => void tick().then(() => openTask.id === null && row?.scrollIntoView({ block: 'nearest' }));
  });
</script>

<li bind:this={row} class={{ open }} {@attach keepFocus}>
  <div class="row head">
    <TaskSummary {task} {open} chance={!open} ontoggle={() => (openTask.id = open ? null : task.id)} />
    {#if !open}
      <div class="row quick">
        {#if task.status !== 'open'}
          <IconButton icon={Check} label={t.putAway} onclick={() => act('task.putAway', { id: task.id })} />
        {:else if task.kind === 'clock'}
          <IconButton icon={Minus} label={t.turnBack(task.name)} data-repeats onclick={() => advance(-1)} />
          <IconButton icon={Plus} label={t.advance(task.name)} data-repeats onclick={() => advance(1)} />
        {/if}
      </div>
    {/if}
  </div>
  {#if open}
    <TaskPanel {task} onclose={() => (openTask.id = null)} />
  {/if}
</li>

<style>
  li {
    border-radius: var(--radius);
  }

  .open {
    background: var(--raised);
    box-shadow: inset 3px 0 var(--gold);
    padding-left: 4px;
  }

  /* The bar stays in view while the rest scrolls. */
  .open .head {
    position: sticky;
    z-index: 1;
    top: -3px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .head,
  .quick {
    gap: 0;
  }

  .quick {
    flex: none;
  }
</style>
