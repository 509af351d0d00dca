<script lang="ts">
  import { wholePicture } from '@shared/campaign/pictures';
  import type { Handout } from '@main/campaign/display/handout';
  import { pictureUrl } from '../app/screen.svelte';
  import PinMark from '../pictures/PinMark.svelte';

  /** A map or a letter: the part that the GM has framed, as large as it goes. */
  let { hash, handout }: { hash: string; handout: Handout } = $props();

  let naturalWidth = $state(0);
  let naturalHeight = $state(0);

  const { x, y, width, height } = $derived(handout.framing ?? wholePicture);
  const inFrame = $derived(
    (handout.pins ?? []).filter(
      (pin) => pin.x >= x && pin.x <= x + width && pin.y >= y && pin.y <= y + height,
    ),
  );
</script>

<div class="picture">
  <div
    class={['frame', { loading: !naturalWidth }]}
    style:--ratio={(width * naturalWidth) / (height * naturalHeight) || 1}
  >
    <div
      class="sheet"
      style:left="{(-100 * x) / width}%"
      style:top="{(-100 * y) / height}%"
      style:width="{100 / width}%"
      style:height="{100 / height}%"
    >
      <img src={pictureUrl(hash)} alt="" bind:naturalWidth bind:naturalHeight />
      {#each inFrame as pin, index (index)}
        <p style:left="{100 * pin.x}%" style:top="{100 * pin.y}%">
          <PinMark label={pin.label} at={{ x: (pin.x - x) / width, y: (pin.y - y) / height }} />
        </p>
      {/each}
    </div>
  </div>
</div>

<style>
  .picture {
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    container-type: size;
  }

  .frame {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio));
    height: min(100cqh, 100cqw / var(--ratio));
    overflow: hidden;
    border-radius: var(--rounding, 0);
    box-shadow: 0 0.4em 2.5em rgb(0 0 0 / 70%);
    transition: opacity 0.5s;
  }

  .loading {
    opacity: 0;
  }

  .sheet,
  p {
    position: absolute;
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
