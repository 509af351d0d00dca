<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The title and the recap. */
    children: Snippet;
    awards: Snippet;
    /** Enter alone is for the recap's paragraphs. */
    onsend: (event: KeyboardEvent) => unknown;
  }

  let { children, awards, onsend }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) onsend(event);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form onsubmit={(event) => event.preventDefault()} {onkeydown}>
  <div class="stack story-column">{@render children()}</div>
  <div class="stack awards">{@render awards()}</div>
</form>

<style>
  form {
    display: flex;
    align-items: flex-start;
    gap: 24px;
  }

  .story-column {
    flex: 1;
    min-width: 0;
  }

  .story-column :global(textarea) {
    min-height: 14rem;
    max-height: calc(100vh - 290px);
    padding: 8px 10px;
  }

  .awards {
    flex: none;
    gap: 16px;
    max-width: 21rem;
  }
</style>
