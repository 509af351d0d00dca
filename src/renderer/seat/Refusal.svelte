<script lang="ts">
  import { screen } from '../app/screen.svelte';
  import { link } from './link.svelte';
  import { seatText } from './words';

  const shownFor = 7000;
  const { refusal } = $derived(link);

  $effect(() => {
    if (!refusal) return undefined;
    const timer = setTimeout(() => (link.refusal = null), shownFor);
    return () => clearTimeout(timer);
  });
</script>

{#if refusal}
  <p class="floating bad" role="alert">
    {refusal === 'unanswered' ? seatText[screen.lang].unanswered : refusal[screen.lang]}
  </p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 5;
    inset: 12px 12px auto;
    padding: 12px;
    color: var(--red);
    pointer-events: none;
  }

  /* A drawer draws its own, over its backdrop. */
  :global(.page:has(dialog[open])) > p {
    display: none;
  }
</style>
