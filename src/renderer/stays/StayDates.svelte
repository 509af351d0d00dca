<script lang="ts">
  import X from '~icons/x.svelte';
  import { act } from '../app/call';
  import { slot } from '../app/drafts/slots';
  import { screen } from '../app/screen.svelte';
  import DoubtfulYear from '../ui/DoubtfulYear.svelte';
  import Field from '../ui/Field.svelte';
  import { releaseFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import SavedDay from '../ui/saved/SavedDay.svelte';
  import type { Chapter } from '../worlds/chapter';
  import { worldsText } from '../worlds/words';

  type Bound = 'firstDay' | 'lastDay' | 'plannedEnd';

  let { stay }: { stay: Chapter & Record<'previous' | 'next', object | null> } = $props();

  const t = $derived(worldsText[screen.lang]);
  /** Off, a gap can be opened for a stay that was forgotten. */
  let withNeighbours = $state(true);

  async function toggleCountdown(): Promise<void> {
    const { id, plannedEnd } = stay;
    await (plannedEnd ? act('stay.setDates', { id, plannedEnd: null }) : act('stay.planHop', { id }));
    releaseFocus();
  }
</script>

{#snippet date(bound: Bound)}
  <Field label={t[bound]}>
    <SavedDay value={stay[bound]} to={slot('stay.setDates', { id: stay.id, withNeighbours }, bound)} />
  </Field>
{/snippet}

<div class="row wrap">
  {@render date('firstDay')}
  {#if stay.lastDay}
    {@render date('lastDay')}
  {:else if stay.plannedEnd}
    <div class="row">
      {@render date('plannedEnd')}<IconButton icon={X} label={t.noHop} onclick={toggleCountdown} />
    </div>
  {:else}
    <button class="button" onclick={toggleCountdown}>{t.planHop}</button>
  {/if}
</div>
{#if !stay.lastDay}<DoubtfulYear day={stay.plannedEnd} daysAhead={366} />{/if}
{#if stay.previous ?? stay.next}
  <label class="follow small dim">
    <input type="checkbox" bind:checked={withNeighbours} />{t.withNeighbours}
  </label>
{/if}

<style>
  .follow {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .row {
    align-items: flex-end;
  }
</style>
