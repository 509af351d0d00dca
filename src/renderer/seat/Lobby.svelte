<script lang="ts">
  import type { Lobby } from '@main/workspace/phones/table';
  import { screen } from '../app/screen.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Language from './Language.svelte';
  import { link } from './link.svelte';
  import { seatText } from './words';

  let { lobby }: { lobby: Lobby | null } = $props();

  const t = $derived(seatText[screen.lang].lobby);

  let name = $state('');

  function askForNew(event: SubmitEvent): void {
    event.preventDefault();
    void link.tell('table.ask', { name });
  }
</script>

<main class="stack">
  <h1>Paravent</h1>
  {#if lobby?.asking}
    <section class="card now stack" aria-live="polite">
      <p class="story">{t.waiting(lobby.asking.name)}</p>
      <p class="dim">{t.number} <strong class="figure large">{lobby.asking.number}</strong></p>
      <button type="button" class="button" onclick={() => link.tell('table.leave')}>
        {seatText[screen.lang].cancel}
      </button>
    </section>
  {:else if lobby}
    {#if lobby.declined}<p class="bad" role="alert">{t.declined}</p>{/if}
    <h2>{t.title}</h2>
    {#each lobby.party as { name, colour }, place (place)}
      <button
        type="button"
        class="tile"
        disabled={!link.ready}
        onclick={() => link.tell('table.ask', { name, place })}
      >
        <Avatar {name} {colour} portrait={null} size={40} />{name}
      </button>
    {:else}
      {#if !lobby.mayCreate}<p class="dim">{t.nobody}</p>{/if}
    {/each}
    {#if lobby.mayCreate}
      <form class="stack" onsubmit={askForNew}>
        <h2 class="eyebrow">{t.create}</h2>
        <div class="row">
          <input
            class="grow"
            aria-label={t.name}
            placeholder={t.name}
            maxlength="60"
            required
            bind:value={name}
          />
          <button type="submit" class="button primary" disabled={!link.ready}>{t.ask}</button>
        </div>
      </form>
    {/if}
  {:else if link.status === 'live'}
    <p class="dim">{t.unreadable}</p>
  {/if}
  <Language />
</main>

<style>
  h1 {
    color: var(--gold);
    font-size: 1.75rem;
  }

  strong {
    color: var(--ink);
  }
</style>
