<script lang="ts">
  import CalendarDays from '~icons/calendar-days.svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { formatDay } from '@shared/language/format';
  import { readDay, readTime } from '@shared/language/typed-dates';
  import { whileBusy } from '../../app/bridge.svelte';
  import { screen } from '../../app/screen.svelte';
  import { datesText } from './words';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'type'> {
    /** `2026-04-03`, or `20:30`. What cannot be read is passed on as it was typed, to be refused. */
    value: string | null | undefined;
    type?: 'date' | 'time';
    field?: HTMLInputElement;
    /** After a day is picked in the calendar. */
    onpick?: () => void;
  }

  // The browser's own date field is in the system's language, whatever the page's.
  let {
    value = $bindable(),
    type = 'date',
    field = $bindable(),
    onpick,
    onblur,
    onkeydown,
    ...rest
  }: Props = $props();

  const t = $derived(datesText[screen.lang]);
  const isDay = $derived(type === 'date' && /^\d{4}-\d\d-\d\d$/.test(value ?? ''));

  /** Stays as it was typed until the field is left, or given another value. */
  let typed = $state<{ text: string; value: string }>();
  let open = $state(false);
  let Calendar = $state<typeof import('./Calendar.svelte').default>();

  const shown = $derived.by(() => {
    if (typed && typed.value === value) return typed.text;
    return value && isDay ? formatDay(value, screen.lang, 'medium') : (value ?? '');
  });

  function read(text: string): void {
    const meant = type === 'date' ? readDay(text, new Date().getFullYear()) : readTime(text);
    typed = { text, value: meant ?? text.trim() };
    value = typed.value;
  }

  async function openCalendar(): Promise<void> {
    Calendar ??= (await whileBusy(import('./Calendar.svelte'))).default;
    open = true;
  }

  function pick(day: string): void {
    [value, typed, open] = [day, undefined, false];
    onpick?.();
  }
</script>

<span class={{ date: type === 'date' }}>
  <input
    bind:this={field}
    bind:value={() => shown, read}
    placeholder={t.hints[type]}
    autocomplete="off"
    spellcheck="false"
    onblur={(event) => {
      // A field also blurs as it is removed, in the middle of a redraw, when no state may change.
      queueMicrotask(() => (typed = undefined));
      onblur?.(event);
    }}
    onkeydown={(event) => {
      if (type === 'date' && event.key === 'ArrowDown') void openCalendar();
      onkeydown?.(event);
    }}
    {...rest}
  />
  {#if type === 'date'}
    <!-- The keyboard has ↓. Named, the button would become part of the field's label. -->
    <button type="button" tabindex="-1" aria-hidden="true" title={t.calendar} onclick={openCalendar}>
      <CalendarDays size={15} />
    </button>
    {#if Calendar && field}<Calendar day={isDay ? value : null} {field} onpick={pick} bind:open />{/if}
  {/if}
</span>

<style>
  span {
    position: relative;
    display: inline-flex;
  }

  input {
    flex: 1;
    width: 4.25rem;
    color: var(--ink);
  }

  .date input {
    width: 9.25rem;
    padding-right: 28px;
  }

  button {
    position: absolute;
    inset: 0 0 0 auto;
    display: grid;
    place-items: center;
    width: 28px;
    color: var(--dim);
  }

  button:hover {
    color: var(--ink);
  }
</style>
