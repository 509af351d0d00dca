<script lang="ts">
  import type { World } from '@shared/worlds';
  import { pictureUrl } from '../app/screen.svelte';

  /** Fills its parent with the world's picture or, failing one, a horizon in its colour. */
  let { world }: { world: Pick<World, 'id' | 'picture' | 'colour'> } = $props();

  /** Always the same for one world, and different for the next. */
  const spread = (salt: number, from: number, to: number): number => from + ((world.id * salt) % (to - from));

  function ridge(salt: number, level: number): string {
    const [a, b, c] = [salt, salt * 3, salt * 7].map((each) => spread(each, level - 13, level + 13));
    return `M0 ${a} Q100 ${b} 200 ${level} T400 ${c} V100 H0Z`;
  }
</script>

<div style:--world={world.colour}>
  {#if world.picture}
    <img src={pictureUrl(world.picture)} alt="" loading="lazy" />
  {:else}
    <span style:left="{spread(37, 52, 88)}%" style:top="{spread(23, 14, 40)}%"></span>
    <svg viewBox="0 0 400 100" preserveAspectRatio="none" aria-hidden="true">
      <path d={ridge(11, 56)} /><path d={ridge(17, 70)} /><path d={ridge(29, 86)} />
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
    height: 42%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: color-mix(in srgb, var(--world) 70%, white);
    box-shadow: 0 0 40px var(--world);
  }

  path {
    fill: color-mix(in srgb, var(--world) 42%, var(--ground));
  }

  path:nth-child(2) {
    fill: color-mix(in srgb, var(--world) 28%, var(--ground));
  }

  path:nth-child(3) {
    fill: color-mix(in srgb, var(--world) 15%, var(--ground));
  }
</style>
