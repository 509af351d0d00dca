<script lang="ts">
  import Moon from '~icons/moon.svelte';
  import Sun from '~icons/sun.svelte';
  import { dayText, hourAt } from '@shared/campaign/world-time';
  import { provideActions } from '../app/actions.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { openTime, passAnHour } from './actions';
  import { timeText } from './words';

  const t = $derived(timeText[screen.lang]);
  const time = live('time.get');

  provideActions(() => [
    {
      id: 'time.hour',
      label: t.passHour,
      group: t.group,
      keys: ['shift+h'],
      run: time.current ? passAnHour : openTime,
    },
  ]);
</script>

{#if time.current}
  {const hour = $derived(hourAt(time.current.minute))}
  {const Sky = $derived(hour >= '06:00' && hour < '20:00' ? Sun : Moon)}
  <button type="button" class="row time-of-day" title={t.set} onclick={openTime}>
    <Sky size={14} />
    <span class="moment">
      <span class="small dim">{dayText(time.current.minute, screen.lang)}</span>
      <span class="figure">{hour}</span>
    </span>
  </button>
{/if}

<style>
  button {
    flex: none;
    gap: 5px;
    padding: 2px 6px;
    color: var(--dim);
  }

  button:hover {
    background: var(--raised);
  }

  .moment {
    display: grid;
    line-height: 1.2;
    white-space: nowrap;
  }

  .figure {
    color: var(--ink);
  }

  @media (width < 1200px) {
    button {
      padding-inline: 2px;
    }

    button > :global(svg) {
      display: none;
    }
  }
</style>
