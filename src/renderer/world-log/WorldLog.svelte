<script lang="ts">
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { openHop } from '../hop/actions';
  import { enterPastStay } from '../stays/actions';
  import StayCards from '../stays/StayCards.svelte';
  import { hopText } from '../worlds/hop-words';
  import { worldsText } from '../worlds/words';
  import Timeline from './Timeline.svelte';

  const t = $derived(worldsText[screen.lang]);
  const log = live('world.timeline');
</script>

{#if log.current}
  {const { stays, sessions } = $derived(log.current)}
  <section class="stack" aria-label={t.log}>
    <header class="row wrap">
      <h2>{t.log}</h2>
      <p class="grow dim">
        {t.summary(new Set(stays.map(({ worldId }) => worldId)).size, stays.length, sessions.length)}
      </p>
      <button class="button" onclick={enterPastStay}>{hopText[screen.lang].addPast}</button>
      <button class="button primary" onclick={() => openHop()}>{t.hop}</button>
    </header>
    <Timeline log={log.current} />
    <StayCards stays={stays.toReversed()} />
    {#if stays.length === 1}<p class="story dim">{t.firstStay}</p>{/if}
  </section>
{/if}

<style>
  section {
    gap: 16px;
    padding: 12px 20px 20px;
  }

  h2 {
    margin-right: 6px;
    font-size: 1.625rem;
  }

  .story {
    max-width: 38rem;
  }
</style>
