<script lang="ts">
  import type { PoolView } from '@main/campaign/fights/sum/exchange';
  import { screen } from '../../app/screen.svelte';
  import { fightText } from '../words';

  /** A pool as it fell, or empty boxes for one still to come. */
  let { pool, size }: { pool: PoolView | undefined; size: number } = $props();
</script>

<span class="row wrap">
  {#if !pool}
    {#each { length: size }, index (index)}<span class="die"></span>{/each}
  {:else if pool.faces?.length}
    {#each pool.faces as face, index (index)}<span class={['die', { success: pool.marks[index] }]}>
        {face}
      </span>{/each}
  {:else}
    <span class={['die said', { success: pool.successes > 0 }]}>
      {fightText[screen.lang].attack.successes(pool.successes)}
    </span>
  {/if}
</span>

<style>
  .row {
    gap: 4px;
  }

  .die {
    display: grid;
    place-items: center;
    min-width: 28px;
    height: 28px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
    color: var(--dim);
    font-variant-numeric: tabular-nums;
  }

  .said {
    padding: 0 8px;
  }

  .success {
    border-color: currentcolor;
    color: var(--green);
    font-weight: 700;
  }

  @container (width < 620px) {
    .row {
      gap: 2px;
    }

    .die {
      min-width: 25px;
    }
  }
</style>
