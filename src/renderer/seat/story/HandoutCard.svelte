<script lang="ts">
  import type { Handout } from '@main/campaign/display/handout';
  import { pictureUrl, screen } from '../../app/screen.svelte';
  import PinMark from '../../pictures/PinMark.svelte';
  import Prose from '../../ui/Prose.svelte';
  import { seatText } from '../words';

  let {
    handout,
    eyebrow = '',
    alone = false,
  }: { handout: Handout; eyebrow?: string; alone?: boolean } = $props();

  const t = $derived(seatText[screen.lang].story);
  const { kind, title, subtitle, picture, text, pins = [] } = $derived(handout);
</script>

<article class={['stack', { card: alone || kind !== 'picture', alone }]}>
  {#if eyebrow}<p class="eyebrow">{eyebrow}</p>{/if}
  {#if picture}
    <!-- A pinch enlarges it, with its pins. -->
    <div class={['picture', kind]}>
      <img src={pictureUrl(picture)} alt={title || t.picture} />
      {#each pins as pin, index (index)}
        <p style:left="{100 * pin.x}%" style:top="{100 * pin.y}%"><PinMark label={pin.label} at={pin} /></p>
      {/each}
    </div>
  {/if}
  {#if title}<h2>{title} <span class="small dim">{subtitle}</span></h2>{/if}
  {#if kind === 'note'}<Prose html={text} />{:else if text}<p class="story">{text}</p>{/if}
</article>

<style>
  .picture {
    position: relative;
    font-size: 0.8rem;
  }

  .character {
    width: 10rem;
  }

  img {
    display: block;
    width: 100%;
    border-radius: var(--radius-leaf);
  }

  .picture p {
    position: absolute;
  }

  h2 span {
    font-family: var(--sans);
    font-weight: 400;
  }
</style>
