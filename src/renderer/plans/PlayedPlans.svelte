<script lang="ts">
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { plansText } from './words';

  /** On a session's page: the way back to what was planned, and to a secret that was told but not ticked. */
  let { sessionId }: { sessionId: number } = $props();

  const t = $derived(plansText[screen.lang]);
  const played = live('plan.played', () => ({ sessionId }));
</script>

{#if played.current?.length}
  <div class="row wrap">
    <h3 class="eyebrow">{t.title}</h3>
    {#each played.current as { noteId, title } (noteId)}
      <a class="clip" href={hrefOf('notes', noteId)}>{title || t.untitled}</a>
    {/each}
  </div>
{/if}
