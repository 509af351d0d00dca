<script lang="ts">
  import type { LooseEnd } from '@shared/campaign/worlds';
  import { screen } from '../app/screen.svelte';
  import { worldsText } from './words';

  let { looseEnds }: { looseEnds: LooseEnd[] } = $props();
</script>

{#each looseEnds as { id, text, secret } (id)}
  <p class={{ secret }}>
    <span class="story">{text}</span>
    {#if secret}<span class="chip secret">{worldsText[screen.lang].gmOnly}</span>{/if}
  </p>
{/each}
