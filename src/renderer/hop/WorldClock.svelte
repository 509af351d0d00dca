<script lang="ts">
  import Hourglass from '~icons/hourglass.svelte';
  import { joined } from '@shared/journal/description';
  import { formatDay } from '@shared/language/format';
  import { gameNames } from '@shared/rules/games';
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { hopText } from '../worlds/hop-words';
  import { openHop } from './actions';
  import { calendar } from './calendar.svelte';

  const t = $derived(hopText[screen.lang]);

  const clock = live('hop.countdown', () => ({ today: calendar.today }));

  function inWords(daysLeft: number): string {
    return daysLeft > 0 ? t.hopIn(daysLeft) : daysLeft < 0 ? t.overdue(-daysLeft) : t.hopToday;
  }
</script>

{#if clock.current}
  {const { stayId, name, game, plannedEnd, countdown } = $derived(clock.current)}
  {#snippet world()}
    <span class="world">
      <span class="name clip">{name}</span> <span class="small dim">· {gameNames[game]}</span>
    </span>
  {/snippet}
  {#if countdown && plannedEnd}
    {const { daysLeft, sessionsLeft, elapsed, urgency } = $derived(countdown)}
    {const sessions = $derived(sessionsLeft !== null && daysLeft >= 0 && t.sessionsLeft(sessionsLeft))}
    <button
      class={['clock', urgency]}
      title={joined([name, t.hop, t.plannedFor(formatDay(plannedEnd, screen.lang)), sessions])}
      onclick={() => openHop()}
    >
      {@render world()}
      <span class="left small">
        {#if urgency !== 'far'}<Hourglass size={12} />{/if}
        {#if urgency === 'near'}<span class="visually-hidden">{t.near}</span>{/if}
        {inWords(daysLeft)}
      </span>
      <span class="gauge"><span style:width="{elapsed * 100}%"></span></span>
      {#if sessions}<span class="sessions small dim clip">{sessions}</span>{/if}
    </button>
  {:else}
    <a class="clip" href={hrefOf('worlds', 'stay', stayId)}>{@render world()}</a>
  {/if}
{/if}

<style>
  .clock {
    display: grid;
    flex: 0 1 290px;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 8px;
    min-width: 120px;
    padding: 2px 6px;
  }

  .clock > :first-child {
    grid-column: 1 / -1;
  }

  .clock:hover {
    background: var(--raised);
  }

  a {
    max-width: 290px;
    text-decoration: none;
  }

  /* The game is whole or absent: without room, it wraps out of sight. */
  .world {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 4px;
    height: 1.3rem;
    overflow: hidden;
  }

  .name {
    font: 600 1.0625rem / 1.2 var(--serif);
  }

  .left {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 3px;
    color: var(--dim);
    white-space: nowrap;
  }

  .near .left {
    color: var(--gold);
    font-weight: 600;
  }

  .overdue .left {
    color: var(--red);
    font-weight: 600;
  }

  .sessions {
    text-align: right;
  }

  .gauge {
    height: 4px;
    margin: 3px 0;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }

  .gauge:last-child {
    grid-column: span 2;
  }

  .gauge span {
    display: block;
    height: 100%;
    background: var(--gold);
  }

  .overdue .gauge span {
    background: var(--red);
  }

  /* The gauge goes under the figures. */
  @media (width < 1200px) {
    .clock {
      flex-basis: 240px;
      padding-block: 0;
      grid-template-columns: auto minmax(0, 1fr);
    }

    .sessions {
      display: none;
    }

    .gauge {
      order: 1;
      grid-column: span 2;
    }
  }
</style>
