<script lang="ts">
  import Play from '~icons/play.svelte';
  import { minutesBetween } from '@shared/campaign/sessions';
  import { sessionText } from '@shared/messages/sessions';
  import { provideActions } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { offerToEnd } from '../session-end/ending';
  import { leftOpenAt, now } from './clock';

  const t = $derived(sessionText[screen.lang]);
  const open = live('session.current');
  const session = $derived(open.current);
  const label = $derived(session ? t.end : t.start);

  function startOrEnd(): Promise<unknown> {
    return session ? offerToEnd(session.id) : act('session.start', {});
  }

  provideActions(() => [
    {
      id: session ? 'session.end' : 'session.start',
      label,
      group: t.title,
      run: startOrEnd,
    },
  ]);
</script>

{#if session}
  {const elapsed = $derived(t.duration(minutesBetween(session.startedAt, now().toISOString())))}
  <a class="small dim" href={hrefOf('sessions', session.id)}>
    <span class="wide">{t.session(session.number)} ·</span>
    <span class="narrow">{t.short(session.number)}</span>
    {leftOpenAt(session) ? t.leftOpen : elapsed}
  </a>
{/if}
<!-- One button for both, so that it keeps the focus. -->
<button type="button" class="button" aria-label={label} title={label} onclick={startOrEnd}>
  {#if session}
    {t.endShort}
  {:else}
    <Play size={13} /><span class="wide">{t.start}</span><span class="narrow">{t.startShort}</span>
  {/if}
</button>

<style>
  a {
    flex: none;
    padding: 4px 0;
    font-variant-numeric: tabular-nums;
    text-decoration: none;
    white-space: nowrap;
  }

  a:hover {
    color: var(--ink);
  }

  .narrow {
    display: none;
  }

  @media (width < 1300px) {
    a {
      padding: 0 2px 0 8px;
      border-left: 1px solid var(--line);
      line-height: 1.2;
      text-align: right;
    }

    button {
      padding: 0 8px;
    }

    .narrow {
      display: block;
    }

    .wide {
      display: none;
    }
  }
</style>
