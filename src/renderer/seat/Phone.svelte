<script lang="ts">
  import type { SeatView } from '@main/campaign/seats/view';
  import { screen } from '../app/screen.svelte';
  import { recallLanguage } from './chosen-language';
  import { link } from './link.svelte';
  import Lobby from './Lobby.svelte';
  import Refusal from './Refusal.svelte';
  import Seat from './Seat.svelte';
  import { seatText } from './words';

  const t = $derived(seatText[screen.lang]);
  const view = $derived(link.screen.sheet ? (link.screen as SeatView) : null);

  recallLanguage();
  link.connect();

  /** A socket does not outlive a sleep, and may not know it. */
  function wake(): void {
    if (!document.hidden) link.connect();
  }

  $effect(() => {
    document.documentElement.lang = screen.lang;
    document.title = view ? `${view.sheet.name} · Paravent` : 'Paravent';
  });
</script>

<svelte:window ononline={wake} />
<svelte:document onvisibilitychange={wake} />

<div class="page">
  <div role="status">
    {#if link.status !== 'live'}<p class={['status small', link.status]}>{t.status[link.status]}</p>{/if}
  </div>
  <svelte:boundary onerror={(error) => console.error(error)}>
    {#if view}<Seat {view} />{:else}<Lobby lobby={link.screen.lobby} />{/if}
    {#snippet failed()}
      <main class="stack">
        <p role="alert">{t.crashed}</p>
        <button type="button" class="button" onclick={() => location.reload()}>{t.reload}</button>
      </main>
    {/snippet}
  </svelte:boundary>
  <Refusal />
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    max-width: 34rem;
    height: 100dvh;
    margin: auto;
  }

  .page > :global(main) {
    flex: 1;
    gap: 10px;
    min-height: 0;
    padding: 16px 16px 10px;
    overflow-y: auto;
  }

  .page > :global(main > *) {
    flex-shrink: 0;
  }

  .status {
    padding: 6px 16px;
    background: var(--raised);
    color: var(--red);
    text-align: center;
  }

  /* Most connections are made before this shows, and the page does not jump. */
  .connecting {
    position: fixed;
    inset: 0 0 auto;
    color: var(--dim);
    animation: late 1s step-end;
  }

  @keyframes late {
    from {
      opacity: 0;
    }
  }
</style>
