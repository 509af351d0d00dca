<script lang="ts">
  import { pictureUrl } from '../app/screen.svelte';

  let { name, portrait, size = 32 }: { name: string; portrait: string | null; size?: number } = $props();

  // The hues stop short of violet, which means a secret.
  const hue = $derived(
    Array.from(name).reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 260, 7),
  );
</script>

<span aria-hidden="true" style:--size="{size}px" style:--hue={hue}>
  {#if portrait}<img src={pictureUrl(portrait)} alt="" loading="lazy" />{:else}{Array.from(name)[0]}{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    overflow: hidden;
    border-radius: 50%;
    background: oklch(var(--avatar-lightness) 0.05 var(--hue));
    color: var(--ink);
    font: 600 calc(var(--size) / 2) / 1 var(--serif);
    text-transform: uppercase;
  }

  img {
    width: var(--size);
    height: var(--size);
    object-fit: cover;
    /* Where a full-length portrait has its head. */
    object-position: top;
  }
</style>
