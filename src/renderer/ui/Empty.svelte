<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `text` says what the panel is for; the children offer the first step. */
  let { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="stack">
  <p class="story dim">{text}</p>
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .stack {
    align-items: center;
    gap: 12px;
    max-width: 26rem;
    margin: auto;
    padding: 12px 4px;
    text-align: center;
  }

  .row {
    justify-content: center;
  }
</style>
