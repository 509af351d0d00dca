<script lang="ts">
  import { screen } from '../app/screen.svelte';
  import { placesText } from './words';

  interface Props {
    clock: { name: string; goal: number; progress: number };
    /** Drawn hollow, after those that are filled. */
    gain?: number;
    /** With it, a click or an arrow key moves the clock by so many, and the goal is left for a field to give. */
    onmove?: (amount: number) => unknown;
  }

  let { clock, gain = 0, onmove }: Props = $props();

  const { name, goal, progress } = $derived(clock);
  const filled = $derived(placesText[screen.lang].filled(progress, goal));

  function onkeydown(event: KeyboardEvent): void {
    const amount = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (!amount) return;
    event.preventDefault();
    if (progress + amount >= 0 && progress + amount <= goal) onmove?.(amount);
  }

  /** The last filled segment empties. */
  function onclick({ target }: MouseEvent): void {
    const reached = Number((target as HTMLElement).dataset.segment);
    if (reached) onmove?.(reached - progress || -1);
  }
</script>

{#snippet cells()}
  {#each { length: goal }, index (index)}
    <i class={{ filled: index < progress, gained: index < progress + gain }} data-segment={index + 1}></i>
  {/each}
  <span class="small figure">{progress}{onmove ? ' /' : `/${goal}`}</span>
{/snippet}

{#if onmove}
  <span
    class="segments"
    role="slider"
    tabindex="0"
    aria-label={name}
    aria-valuemin={0}
    aria-valuemax={goal}
    aria-valuenow={progress}
    aria-valuetext={filled}
    {onkeydown}
    {onclick}
  >
    {@render cells()}
  </span>
{:else}
  <span class="segments" role="img" aria-label={filled}>{@render cells()}</span>
{/if}

<style>
  .segments {
    display: flex;
    flex: 1 1 5rem;
    align-items: center;
    gap: 2px;
    min-width: 0;
    border-radius: 3px;
  }

  i {
    flex: 1;
    height: 8px;
    border-radius: 2px;
    background: var(--line);
  }

  [role='slider'] i {
    height: 18px;
    cursor: pointer;
  }

  [role='slider'] i:hover {
    box-shadow: inset 0 0 0 1px var(--ink);
  }

  .gained {
    box-shadow: inset 0 0 0 1.5px var(--red);
  }

  .filled {
    background: var(--red);
  }

  .figure {
    margin-left: 5px;
    white-space: nowrap;
  }
</style>
