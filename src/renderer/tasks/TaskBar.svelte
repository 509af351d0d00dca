<script lang="ts">
  import type { PublicTask } from '@shared/campaign/tasks';
  import { figureOf } from '@shared/messages/task-words';

  /** A picture of figures that are written beside it. Each of the task's `clues` is marked. */
  let { task }: { task: PublicTask } = $props();

  const { kind, goal, progress, against, segments, status, clues } = $derived(task);
  const length = $derived(Math.max(goal, progress));
  const failed = $derived(kind === 'clock' || (status === 'failed' && kind !== 'joust'));
  const tone = $derived(failed ? 'red' : status === 'done' && kind !== 'joust' ? 'green' : 'gold');
</script>

<span
  class="bar"
  role="progressbar"
  aria-label={task.name}
  aria-valuemin={0}
  aria-valuemax={goal}
  aria-valuenow={Math.max(0, Math.min(progress, goal))}
  aria-valuetext={figureOf(task)}
  style:--fill="var(--{tone})"
>
  {#if kind === 'clock' || kind === 'joust'}
    {#each { length: goal }, index (index)}<i class={['cell', { filled: index < progress }]}></i>{/each}
    {#if kind === 'joust'}
      <b></b>
      {#each { length: goal }, index (index)}<i class={['cell against', { filled: goal - index <= against }]}
        ></i>{/each}
    {/if}
  {:else}
    {#each segments as segment, index (index)}<i class="filled" style:width="{(100 * segment) / length}%"
      ></i>{/each}
    {#if progress < goal}<i class="cell"></i>{/if}
    {#each clues as { at }, index (index)}
      <span class={['clue', { reached: at <= progress }]} style:left="min({(100 * at) / length}%, 100% - 4px)"
      ></span>
    {/each}
  {/if}
</span>

<style>
  .bar {
    position: relative;
    display: flex;
    height: 11px;
  }

  i {
    background: var(--line) padding-box;
  }

  i + i {
    border-left: 2px solid transparent;
  }

  i:first-of-type {
    border-radius: 3px 0 0 3px;
  }

  i:last-of-type {
    border-start-end-radius: 3px;
    border-end-end-radius: 3px;
  }

  .cell {
    flex: 1;
  }

  .against {
    --fill: var(--red);
  }

  .filled {
    background-color: var(--fill);
  }

  /* The line that each side of a joust is making for. */
  b {
    width: 2px;
    margin: -2px 4px;
    background: var(--dim);
  }

  .clue {
    position: absolute;
    top: 0;
    width: 11px;
    height: 11px;
    border: 2px solid var(--violet);
    background: var(--leaf);
    box-shadow: 0 0 0 1.5px var(--leaf);
    translate: -50%;
    rotate: 45deg;
  }

  .reached {
    border-color: var(--ink);
    background: var(--ink);
  }
</style>
