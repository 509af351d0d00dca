<script lang="ts">
  import type { Clock } from '@main/campaign/places/clocks';
  import { act, call } from '../app/call';
  import { deleteAndSay } from '../app/deleting';
  import { slot } from '../app/drafts/slots';
  import { notifyProblem } from '../app/notices.svelte';
  import { goTo } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import Segments from './Segments.svelte';
  import { placesText } from './words';

  /** `here` if its page is in the travellers' world. */
  let { clock, here }: { clock: Clock; here: boolean } = $props();

  const t = $derived(placesText[screen.lang]);
  const taskId = $derived(clock.id);
  const full = $derived(clock.progress >= clock.goal);
  const status = $derived(full ? t.full : t.statuses[clock.status]);

  async function move(amount: number): Promise<void> {
    // A held arrow key means each of its steps.
    const reply = await call('clock.tick', { taskId, amount }, true);
    if (!reply.ok) notifyProblem(reply.problem);
  }

  function begin(): unknown {
    goTo('table');
    return act(clock.status === 'prepared' ? 'task.begin' : 'task.reopen', { id: taskId });
  }

  function items(): MenuItem[] {
    return [
      { label: t.toTable, disabled: clock.status === 'open' || full || !here, run: begin },
      { label: t.delete, group: 'delete', run: () => deleteAndSay('task.delete', { id: taskId }) },
    ];
  }
</script>

<div class="stack clock" role="group" aria-label={clock.name}>
  <div class="row">
    <SavedText
      class="in-place grow name"
      aria-label={t.clockName}
      value={clock.name}
      to={slot('clock.update', { taskId }, 'name')}
    />
    {#if status}<span class={['chip', full ? 'bad' : clock.status !== 'open' && 'dim']}>{status}</span>{/if}
    <Menu label={t.clockMenu(clock.name)} {items} />
  </div>
  <div class="row">
    <Segments {clock} onmove={move} />
    <SavedNumber label={t.segments} whole value={clock.goal} to={slot('clock.update', { taskId }, 'goal')} />
  </div>
  <SavedText
    multiline
    class="in-place"
    aria-label={t.whenFull}
    placeholder={t.whenFull}
    value={clock.notes}
    to={slot('clock.update', { taskId }, 'notes')}
  />
</div>

<style>
  .clock {
    gap: 2px;
  }

  .clock :global(.in-place) {
    margin-left: -5px;
    padding-inline: 4px;
  }

  .clock :global(.name) {
    font: 600 1.0625rem var(--serif);
    text-overflow: ellipsis;
  }

  .clock :global([inputmode='numeric']) {
    width: 2.75rem;
    min-height: 26px;
    padding-block: 0;
  }
</style>
