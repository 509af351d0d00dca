<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The body of a world's or a stay's page: the story, and a margin of facts. */
  let { children, margin }: { children: Snippet; margin: Snippet } = $props();
</script>

<div class="spread">
  <div class="stack">{@render children()}</div>
  <div class="stack">{@render margin()}</div>
</div>

<style>
  .spread {
    display: grid;
    grid-template-columns: minmax(0, 8fr) minmax(0, 5fr);
    gap: clamp(20px, 4cqw, 44px);
    max-width: 80rem;
    padding: 12px 24px 28px;
  }

  .stack {
    gap: 18px;
  }
</style>
