<script lang="ts">
  import type { Snippet } from 'svelte';
  import Crashed from './Crashed.svelte';

  interface Props {
    children: Snippet;
    /** Draws what the notice stands in, when that has crashed too: a leaf, or a dialog. */
    frame?: Snippet<[notice: Snippet]>;
  }

  // A part of the screen that crashes says so in its place, and the others go on.
  let { children, frame }: Props = $props();
</script>

<svelte:boundary onerror={(error) => console.error(error)}>
  {@render children()}
  {#snippet failed(error, reset)}
    {#snippet notice()}<Crashed {error} onretry={reset} />{/snippet}
    {#if frame}{@render frame(notice)}{:else}{@render notice()}{/if}
  {/snippet}
</svelte:boundary>
