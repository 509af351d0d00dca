<script lang="ts">
  import MonitorUp from '~icons/monitor-up.svelte';
  import type { Session } from '@shared/campaign/sessions';
  import { sessionText } from '@shared/messages/sessions';
  import { screen } from '../app/screen.svelte';
  import { showToPlayers } from '../display/show';
  import IconButton from '../ui/IconButton.svelte';

  let { session }: { session: Session | null | undefined } = $props();

  const t = $derived(sessionText[screen.lang]);
</script>

{#if session?.recap}
  <div class="previously" role="group" aria-label={t.previously}>
    <div class="row">
      <span class="eyebrow grow">{t.previously}</span>
      <IconButton
        icon={MonitorUp}
        label={t.show}
        onclick={() => showToPlayers({ kind: 'session', id: session.id })}
      />
    </div>
    <p class="story">{session.recap}</p>
  </div>
{/if}

<style>
  .previously {
    margin: 2px 0 8px;
    padding: 2px 4px 10px 10px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  p {
    padding-right: 6px;
    font-size: 1rem;
  }
</style>
