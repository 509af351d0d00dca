<script lang="ts">
  import { formatDay, formatList } from '@shared/language/format';
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { calendar } from '../hop/calendar.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ClockFate from './ClockFate.svelte';
  import LooseEndFate from './LooseEndFate.svelte';
  import { remindersText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(remindersText[screen.lang]);
  const answer = live('reminders.table', () => ({ today: calendar.today }));
  const returning = $derived(answer.current?.returning);
  const waiting = $derived(returning ? returning.clocks.length + returning.looseEnds.length : 0);

  async function finish(): Promise<void> {
    if ((await act('reminders.dismiss', { about: 'return' })).ok) onclose();
  }

  $effect(() => {
    if (returning === null) onclose();
  });

  let fates = $state<HTMLElement>();
  let last = $state<HTMLElement>();

  // Each answer takes its form away, and the keyboard goes on to the next.
  $effect(() => (waiting > 0 ? fates?.querySelector('input') : last)?.focus());
</script>

{#if returning}
  <Dialog title={t.back(returning.world)} width="42rem" {onclose}>
    <div class="stack fates" bind:this={fates}>
      <div>
        <p class="story">{t.away(returning.days, formatList(returning.through, screen.lang))}</p>
        <p class="small dim">{t.leftOn(formatDay(returning.leftOn, screen.lang))}</p>
      </div>
      {#if returning.clocks.length > 0}
        <div class="row wrap">
          <h3 class="eyebrow grow">{t.clocks}</h3>
          <span class="small dim">{t.houseRule}</span>
        </div>
        {#each returning.clocks as clock (clock.id)}<ClockFate {clock} />{/each}
      {/if}
      {#if returning.looseEnds.length > 0}
        <h3 class="eyebrow">{t.looseEnds}</h3>
        {#each returning.looseEnds as looseEnd (looseEnd.id)}<LooseEndFate
            {looseEnd}
            days={returning.days}
          />{/each}
      {/if}
      {#if waiting === 0}<p class="dim">{t.allAnswered}</p>{/if}
    </div>
    {#snippet footer()}
      <button type="button" class={['button', { primary: waiting === 0 }]} bind:this={last} onclick={finish}>
        {waiting > 0 ? t.leaveRest : t.done}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .fates :global(form) {
    gap: 6px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
