<script lang="ts">
  import type { Snippet } from 'svelte';
  import { partTitles, type PieceKind } from '@shared/campaign/invention';
  import { screen } from '../app/screen.svelte';
  import Part from '../worlds/Part.svelte';
  import type { Draft } from './draft';
  import PieceCard from './PieceCard.svelte';
  import { inventionText } from './words';

  interface Props {
    draft: Draft;
    kind: keyof typeof partTitles;
    /** Comes first, in the same part. */
    after?: PieceKind;
    cards?: boolean;
    tools?: Snippet;
  }

  let { draft, kind, after, cards = false, tools }: Props = $props();

  const all = $derived(draft.pieces.filter((piece) => piece.kind === kind || piece.kind === after));
  const drawn = $derived(all.filter(({ existing }) => !existing));
  const had = $derived(all.flatMap(({ existing, words }) => (existing && words.name) || []));
</script>

<Part title={partTitles[kind][screen.lang]} tools={drawn.length > 0 ? tools : undefined}>
  {#if drawn.length < all.length}
    <p class="small dim">{[inventionText[screen.lang].already, ...had].join(' · ')}</p>
  {/if}
  <div class={{ cards }}>
    {#each drawn as piece (piece.key)}<PieceCard {draft} {piece} />{/each}
  </div>
</Part>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr));
    gap: var(--gap);
  }
</style>
