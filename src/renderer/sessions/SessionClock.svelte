<script lang="ts">
  import Play from '~icons/play.svelte';
  import { minutesBetween } from '@shared/campaign/sessions';
  import { sessionText } from '@shared/messages/sessions';
  import { provideActions } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { offerToEnd } from '../session-end/ending';
  import { leftOpenAt, now } from './clock';

  const t = $derived(sessionText[screen.lang]);
  const open = live('session.current');
  const session = $derived(open.current);

  function startOrEnd(): Promise<unknown> {
    return session ? offerToEnd(session.id) : act('session.start', {});
  }

  provideActions(() => [
    {
      id: session ? 'session.end' : 'session.start',
      label: session ? t.end : t.start,
      group: t.title,
      inMenu: true,
      run: startOrEnd,
    },
  ]);
</script>

<!-- One button for both, so that it keeps the focus. -->
<button type="button" class="button quiet" title={session ? t.end : t.start} onclick={startOrEnd}>
  {#if session}
    {const elapsed = $derived(t.duration(minutesBetween(session.startedAt, now().toISOString())))}
    <span>
      <span class="wide">{t.session(session.number)}</span>
      <span class="narrow">{t.short(session.number)}</span>
      · {leftOpenAt(session) ? t.leftOpen : elapsed}
    </span>
    <span class="visually-hidden">{t.end}</span>
  {:else}
    <Play size={13} /><span class="wide">{t.start}</span><span class="narrow">{t.startShort}</span>
  {/if}
</button>

<style>
  button {
    position: relative;
    font-size: var(--small);
    font-variant-numeric: tabular-nums;
  }

  .narrow {
    display: none;
  }

  @media (width < 1300px) {
    .narrow {
      display: inline;
    }

    .wide {
      display: none;
    }
  }
</style>
