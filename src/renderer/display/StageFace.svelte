<script lang="ts">
  import type { Character } from '@shared/campaign/characters';
  import Avatar from '../ui/Avatar.svelte';

  interface Props {
    who: Pick<Character, 'name' | 'portrait' | 'colour'>;
    size: string;
    caption?: string;
  }

  let { who, size, caption }: Props = $props();
</script>

<div>
  <Avatar name={who.name} portrait={who.portrait} colour={who.colour} {size} />
  <p class="name clip">{who.name}</p>
  {#if caption}<p class="caption clip">{caption}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: var(--width, 12em);
    min-width: 0;
  }

  div > :global([aria-hidden]) {
    margin-bottom: 0.25em;
    box-shadow: 0 0.1em 0.8em rgb(0 0 0 / 45%);
  }

  p {
    max-width: 100%;
  }

  .name {
    font: 600 1.15em / 1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }

  .caption {
    color: var(--dim);
    font-size: 0.7em;
  }
</style>
