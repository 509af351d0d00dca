<script lang="ts">
  import type { PartyColour } from '@shared/campaign/characters';
  import { pictureUrl } from '../app/screen.svelte';

  interface Props {
    name: string;
    portrait: string | null;
    /** The party is in full colour, and everyone else in a muted one. */
    colour: PartyColour | null;
    /** In pixels, or as a CSS length. */
    size?: number | string;
  }

  let { name, portrait, colour, size = 32 }: Props = $props();

  // The hues stop short of violet, which means a secret.
  const hue = $derived(
    Array.from(name).reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 260, 7),
  );
</script>

<span
  aria-hidden="true"
  class={{ party: colour }}
  style:--size={typeof size === 'number' ? `${size}px` : size}
  style:--hue={hue}
  style:--own={colour && `var(--party-${colour})`}
>
  {#if portrait}<img src={pictureUrl(portrait)} alt="" loading="lazy" />{:else}<b>
      {Array.from(name)[0]}
    </b>{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    background: oklch(var(--avatar-lightness) 0.03 var(--hue));
    color: var(--ink);
  }

  b {
    font: 600 calc(var(--size) / 2) / 1 var(--serif);
    text-transform: uppercase;
  }

  .party {
    background: var(--own);
    color: var(--on-party);
  }

  .party:has(img) {
    border: max(2px, var(--size) / 24) solid var(--own);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
    /* Where a full-length portrait has its head. */
    object-position: top;
  }
</style>
