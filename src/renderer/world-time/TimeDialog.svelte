<script lang="ts">
  import {
    dayAt,
    formatMoment,
    formatSpan,
    hourAt,
    minutesIn,
    usualStart,
  } from '@shared/campaign/world-time';
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { timeText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(timeText[screen.lang]);
  const form = $props.id();
  const time = live('time.get');
  const submission = new Submission();
  const steps = [-minutesIn.hour, 10, minutesIn.hour, 4 * minutesIn.hour, minutesIn.day];

  const shown = $derived(time.current?.minute ?? usualStart);
  let day: number | undefined = $derived(dayAt(shown));
  let hour: number | undefined = $derived(Number(hourAt(shown).slice(0, 2)));
  let minute: number | undefined = $derived(shown % minutesIn.hour);

  async function set(event: Event): Promise<void> {
    const typed = [hour, minute].map((part) => String(part ?? 0).padStart(2, '0')).join(':');
    if ((await submission.send(event, 'time.set', { day: day ?? 1, hour: typed })).ok) onclose();
  }

  async function stop(): Promise<void> {
    if ((await act('time.stop', {})).ok) onclose();
  }
</script>

<Dialog title={t.group} width="34rem" {onclose}>
  <div class="stack">
    {#if time.current === null}<p class="dim">{t.intro}</p>{/if}
    <form id={form} class="row" onsubmit={set}>
      <Field label={t.day}><NumberInput bind:value={day} aria-invalid={submission.blames('day')} /></Field>
      <Field label={t.hour}><NumberInput bind:value={hour} aria-invalid={submission.blames('hour')} /></Field>
      <Field label={t.minute}>
        <NumberInput bind:value={minute} step={5} aria-invalid={submission.blames('hour')} />
      </Field>
    </form>
    <ProblemText problem={submission.problem} />
    {#if time.current}
      {const { since, worked } = $derived(time.current)}
      <div class="row wrap" role="group" aria-label={t.pass}>
        {#each steps as minutes (minutes)}
          <button type="button" class="button" data-repeats onclick={() => act('time.pass', { minutes })}>
            {minutes < 0 ? '−' : '+'}
            {formatSpan(Math.abs(minutes), screen.lang)}
          </button>
        {/each}
        <button type="button" class="button" onclick={() => act('party.rest', {})}>{t.rest}</button>
      </div>
      {#if worked.length > 0}
        <h3 class="eyebrow">{t.atWork(formatMoment(since, screen.lang))}</h3>
        <ul>
          {#each worked as { key, who, hours } (key)}
            <li>{who} <span class="dim">· {formatSpan(hours * minutesIn.hour, screen.lang)}</span></li>
          {/each}
        </ul>
        <p>
          <button type="button" class="button" onclick={() => act('time.pass', { minutes: 0 })}>
            {t.catchUp}
          </button>
        </p>
      {/if}
    {/if}
    <p class="small dim">{t.hint}</p>
  </div>
  {#snippet footer()}
    {#if time.current}<button type="button" class="button quiet" onclick={stop}>{t.stop}</button>{/if}
    <span class="grow"></span>
    <button class="button primary" {form}>{time.current ? t.apply : t.begin}</button>
  {/snippet}
</Dialog>

<style>
  .stack {
    gap: 12px;
  }

  form :global(input) {
    width: 5rem;
    font-size: 1.25rem;
  }
</style>
