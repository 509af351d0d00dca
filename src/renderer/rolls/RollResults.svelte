<script lang="ts">
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import RollResult from './RollResult.svelte';
  import { rollPanelText } from './words';

  /** The rolls that one gesture made. */
  let { ids }: { ids: number[] } = $props();

  const t = $derived(rollPanelText[screen.lang]);
  const first = live('roll.standing', () => (ids[0] ? { id: ids[0] } : null));
  const opposed = $derived(first.current?.opposed);
  /** In a joust, an opposed test is one exchange of several. */
  const [wins, nobody] = $derived(
    first.current?.roll.taskId ? [t.scores, t.nobodyScores] : [t.wins, t.nobodyWins],
  );

  // A whole party's results, which arrive one by one, may fall below the edge of a low window.
  function keepInView(results: HTMLElement): () => void {
    const observer = new ResizeObserver(() => results.scrollIntoView({ block: 'nearest' }));
    observer.observe(results);
    return () => observer.disconnect();
  }
</script>

{#if first.current}
  <div class={{ many: ids.length > 2 }} {@attach ids.length > 2 && keepInView}>
    {#each ids as id (id)}<RollResult {id} />{/each}
    {#if opposed}
      <output class="story">
        {opposed.winner === null
          ? nobody
          : wins(opposed.who[opposed.winner] ?? t.sides[opposed.winner] ?? '')}
      </output>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: var(--gap) 16px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }

  .many {
    grid-template-columns: repeat(auto-fit, minmax(14.5rem, 1fr));
    align-items: start;
    scroll-margin: 14px;
  }
</style>
