<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, tools, children }: { title: string; tools?: Snippet; children: Snippet } = $props();
</script>

<section class="stack" aria-label={title}>
  <header class="row">
    <h3 class="eyebrow grow">{title}</h3>
    {@render tools?.()}
  </header>
  {@render children()}
</section>

<style>
  header {
    min-height: 29px;
    border-bottom: 1px solid var(--line);
  }
</style>
