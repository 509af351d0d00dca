<script lang="ts">
  import type { Named } from '@main/campaign/places/views';
  import { followLink } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import Mark from './Mark.svelte';
  import { placesText } from './words';

  let { thing }: { thing: Pick<Named, 'name' | 'sort' | 'place'> } = $props();
</script>

<a href="#/{thing.place}" onclick={(event) => followLink(event, event.currentTarget)}>
  <Mark sort={thing.sort} silent /><span class="clip">{thing.name || placesText[screen.lang].untitled}</span>
</a>

<style>
  a {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    min-width: 0;
    max-width: 100%;
    min-height: 24px;
    text-decoration: none;
  }

  a:hover {
    text-decoration: underline;
  }

  a :global(svg) {
    color: var(--dim);
  }
</style>
