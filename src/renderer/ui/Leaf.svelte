<script lang="ts">
  import type { Snippet } from 'svelte';
  import Boundary from './Boundary.svelte';

  interface Props {
    /** Names the region, and is its title unless `heading` draws another. */
    title: string;
    heading?: Snippet;
    /** To the right of the title. */
    tools?: Snippet;
    children: Snippet;
    /** Stays in view under the part that scrolls. */
    footer?: Snippet;
  }

  let { title, heading, tools, children, footer }: Props = $props();
</script>

<section class="still" aria-label={title}>
  <header class="row">
    <div class="row grow">
      {#if heading}{@render heading()}{:else}<h2 class="clip">{title}</h2>{/if}
    </div>
    {@render tools?.()}
  </header>
  <div class="body"><Boundary>{@render children()}</Boundary></div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    border-radius: var(--radius-leaf);
    background: var(--leaf);
    container-type: inline-size;
  }

  header {
    flex: none;
    min-height: 46px;
    padding: 10px 12px 4px;
  }

  .body {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 3px 12px 10px;
    overflow-y: auto;
  }

  footer {
    flex: none;
    padding: 4px 12px 10px;
  }
</style>
