<script lang="ts">
  import type { World } from '@shared/campaign/worlds';
  import { pictureUrl } from '../app/screen.svelte';
  import { horizonOf } from './horizon';

  /** Fills its parent with the world's picture or, failing one, a horizon in its colour. */
  let { world }: { world: Pick<World, 'id' | 'picture' | 'colour'> } = $props();

  const horizon = $derived(horizonOf(world.id));
</script>

<div style:--world={world.colour}>
  {#if world.picture}
    <img src={pictureUrl(world.picture)} alt="" loading="lazy" />
  {:else}
    <span style:left="{horizon.sun.left}%" style:top="{horizon.sun.top}%" style:height="{horizon.sun.size}%"
    ></span>
    <svg viewBox="0 0 400 100" preserveAspectRatio="none" aria-hidden="true">
      {#each horizon.ridges as d, index (index)}<path {d} />{/each}
    </svg>
  {/if}
</div>

<style>
  div,
  img,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  div {
    overflow: hidden;
    background: linear-gradient(
      color-mix(in srgb, var(--world) 22%, var(--ground)),
      color-mix(in srgb, var(--world) 72%, var(--ground)) 70%
    );
  }

  span {
    position: absolute;
    aspect-ratio: 1;
    border-radius: 50%;
    background: light-dark(var(--leaf), color-mix(in srgb, var(--world) 70%, white));
    box-shadow: 0 0 40px var(--world);
  }

  path {
    fill: color-mix(in srgb, var(--world) 42%, light-dark(#6b6254, var(--ground)));
  }

  path:nth-child(2) {
    fill: color-mix(in srgb, var(--world) 28%, light-dark(#6b6254, var(--ground)));
  }

  path:nth-child(3) {
    fill: color-mix(in srgb, var(--world) 15%, light-dark(#6b6254, var(--ground)));
  }
</style>
