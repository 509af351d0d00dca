<script lang="ts">
  import { formatTime } from '@shared/language/format';
  import { sessionText } from '@shared/messages/sessions';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import { releaseFocus } from '../ui/focus';
  import { leftOpenAt, type OpenSession } from './clock';

  let { session }: { session: OpenSession | null | undefined } = $props();

  const t = $derived(sessionText[screen.lang]);
  const stoppedAt = $derived(session && leftOpenAt(session));

  function dayOf(instant: string): string {
    return new Date(instant).toLocaleDateString(screen.lang === 'fr' ? 'fr' : 'en-GB', {
      day: 'numeric',
      month: 'long',
    });
  }

  async function answer(close: boolean): Promise<void> {
    releaseFocus();
    await (close ? act('session.closeLeftOpen', { lang: screen.lang }) : act('session.carryOn', {}));
  }
</script>

<!-- Not a dialog: the question can wait, and the players cannot. -->
{#if session && stoppedAt}
  <div class="stack" role="alert">
    <p>
      {t.leftOpenSince(session.number, dayOf(stoppedAt), formatTime(stoppedAt, screen.lang))}
      {#if session.leftAt}<span class="dim">{t.sinceThen}</span>{/if}
    </p>
    <div class="row wrap">
      <button type="button" class="button primary" onclick={() => answer(true)}>{t.closeThen}</button>
      <button type="button" class="button" onclick={() => answer(false)}>{t.carryOn}</button>
    </div>
  </div>
{/if}

<style>
  .stack {
    flex: none;
    margin-bottom: 6px;
    padding: 10px;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
