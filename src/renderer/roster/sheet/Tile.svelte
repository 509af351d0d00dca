<script lang="ts">
  import type { Snippet } from 'svelte';

  let { name, children }: { name: string; children: Snippet } = $props();
</script>

<div>
  <span class="small dim clip">{name}</span>
  {@render children()}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    place-content: start;
    align-items: center;
    gap: 2px 3px;
    padding: 4px 2px 6px 6px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  span {
    width: 100%;
  }

  div :global(input) {
    font-weight: 650;
  }
</style>
