<script lang="ts">
  import X from '~icons/x.svelte';
  import { worldsText } from '@shared/messages/worlds';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import Field from '../ui/Field.svelte';
  import { releaseFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import type { Chapter } from './chapter';

  type Bound = 'firstDay' | 'lastDay' | 'plannedEnd';

  let { stay }: { stay: Chapter } = $props();

  const t = $derived(worldsText[screen.lang]);
  const submission = new Submission();
  /** A date being typed passes through others, which must not be saved. One picked in the calendar is final. */
  let typing = false;

  async function save(bound: Bound, field: HTMLInputElement): Promise<void> {
    typing = false;
    if (field.value === stay[bound]) return;
    await submission.send(null, 'stay.setDates', { id: stay.id, [bound]: field.value });
    field.value = stay[bound] ?? '';
  }

  async function toggleCountdown(): Promise<void> {
    const { id, plannedEnd } = stay;
    await (plannedEnd ? act('stay.setDates', { id, plannedEnd: null }) : act('stay.planHop', { id }));
    releaseFocus();
  }
</script>

{#snippet date(bound: Bound)}
  <Field label={t[bound]}>
    <input
      type="date"
      value={stay[bound]}
      onkeydown={({ key, currentTarget }) => (key === 'Enter' ? save(bound, currentTarget) : (typing = true))}
      onchange={({ currentTarget }) => typing || save(bound, currentTarget)}
      onblur={({ currentTarget }) => save(bound, currentTarget)}
    />
  </Field>
{/snippet}

<div class="stack">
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
  <ProblemText problem={submission.problem} />
</div>

<style>
  .row {
    align-items: flex-end;
  }
</style>
