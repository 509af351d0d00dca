<script lang="ts">
  import type { Value } from '@main/api';
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Empty from '../ui/Empty.svelte';
  import Key from '../ui/Key.svelte';
  import Timeline from './Timeline.svelte';
  import { stepTitle, when } from './wording';
  import { safetyText } from './words';

  /** Null stands for the moment before the oldest step. */
  type Step = Value<'history.list'>[number] | null;

  let { onclose }: DialogProps = $props();

  const t = $derived(safetyText[screen.lang]);
  const history = live('history.list');
  const steps: Step[] = $derived([...(history.current ?? []), null]);
  const present = $derived(steps.findIndex((step) => !step?.undone));

  let selected = $derived(present);

  function jump(): void {
    void act('history.jump', { id: steps[selected]?.id ?? null });
  }
</script>

{#if history.current}
  <Dialog title={t.history} width="38rem" {onclose}>
    {#if history.current.length === 0}
      <Empty text={t.noHistory} />
    {:else}
      <div class="stack">
        <p class="small dim">{t.historyHint}</p>
        <Timeline label={t.history} items={steps} bind:selected onchoose={jump}>
          {#snippet row(step)}
            <span class={['grow clip', { dim: step?.undone }]}>{step ? stepTitle(step) : t.beginning}</span>
            {#if step?.player}<span class="chip dim">{t.fromPhone}</span>{/if}
            {#if step === steps[present]}<span class="chip">{t.now}</span>{/if}
            {#if step?.undone}<span class="chip dim">{t.undone}</span>{/if}
            {#if step}<time class="small dim" datetime={step.at}>{when(step.at)}</time>{/if}
          {/snippet}
        </Timeline>
      </div>
    {/if}
    {#snippet footer()}
      <button type="button" class="button primary" disabled={steps.length < 2} onclick={jump}>
        {t.jump}<Key chord="Enter" />
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  time {
    flex: none;
    font-variant-numeric: tabular-nums;
  }
</style>
