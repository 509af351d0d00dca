<script lang="ts">
  import type { Track } from '@shared/campaign/characters';
  import { shellText } from '@shared/messages/shell';
  import { generalTrack } from '@shared/rules/games';
  import { screen } from '../app/screen.svelte';

  let { track }: { track: Track } = $props();

  const mostPips = 8;
  const name = $derived(
    `${track.name[screen.lang]} ${shellText[screen.lang].outOf(track.current, track.max)}`,
  );
</script>

<span
  class={['health', { low: track.current * 3 <= track.max, general: track.id === generalTrack }]}
  role="img"
  aria-label={name}
  title={name}
>
  {#if track.max <= mostPips}
    {#each { length: track.max }, index (index)}<i class={{ lost: index >= track.current }}></i>{/each}
  {:else}
    <span class="figure">{track.current}</span><span class="dim">/ {track.max}</span>
  {/if}
</span>

<style>
  .health {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 2px;
    color: var(--dim);
    font-size: var(--small);
    white-space: nowrap;
  }

  .general {
    color: var(--green);
  }

  .low {
    color: var(--red);
  }

  i {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: currentcolor;
  }

  .lost {
    background: none;
    box-shadow: inset 0 0 0 1px var(--edge);
  }
</style>
