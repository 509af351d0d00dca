<script lang="ts">
  import { parseDate, type DateValue } from '@internationalized/date';
  import { Calendar, Popover } from 'bits-ui';
  import ChevronLeft from '~icons/chevron-left.svelte';
  import ChevronRight from '~icons/chevron-right.svelte';
  import { locales } from '@shared/language/format';
  import { readDay } from '@shared/language/typed-dates';
  import { screen } from '../../app/screen.svelte';
  import IconButton from '../IconButton.svelte';
  import { datesText } from './words';

  interface Props {
    day: string | null | undefined;
    field: HTMLElement;
    open: boolean;
    onpick: (day: string) => void;
  }

  let { day, field, open = $bindable(), onpick }: Props = $props();

  const t = $derived(datesText[screen.lang]);
  const value = $derived(day && readDay(day, 0) ? parseDate(day) : undefined);

  let content = $state<HTMLElement | null>(null);

  function onOpenAutoFocus(event: Event): void {
    event.preventDefault();
    content?.querySelector<HTMLElement>('[data-bits-day][tabindex="0"]')?.focus({ preventScroll: true });
  }

  function onCloseAutoFocus(event: Event): void {
    event.preventDefault();
    field.focus();
  }

  function choose(chosen: DateValue | undefined): void {
    // The day that was already chosen.
    if (!chosen) open = false;
    else onpick(chosen.toString());
  }
</script>

<Popover.Root bind:open>
  <Popover.Portal to={field.closest('dialog') ?? undefined}>
    <Popover.Content
      class="floating calendar"
      role="dialog"
      aria-label={t.calendar}
      customAnchor={field}
      strategy="fixed"
      align="start"
      sideOffset={4}
      collisionPadding={8}
      {onOpenAutoFocus}
      {onCloseAutoFocus}
      bind:ref={content}
    >
      <Calendar.Root
        type="single"
        locale={locales[screen.lang]}
        calendarLabel={t.calendar}
        weekdayFormat="short"
        disableDaysOutsideMonth={false}
        fixedWeeks
        {value}
        onValueChange={choose}
      >
        {#snippet children({ months, weekdays })}
          <div class="row">
            <Calendar.PrevButton>
              {#snippet child({ props })}<IconButton
                  {...props}
                  icon={ChevronLeft}
                  label={t.earlier}
                  aria-label={t.earlier}
                  data-repeats
                />{/snippet}
            </Calendar.PrevButton>
            <Calendar.Heading class="grow story" />
            <Calendar.NextButton>
              {#snippet child({ props })}<IconButton
                  {...props}
                  icon={ChevronRight}
                  label={t.later}
                  aria-label={t.later}
                  data-repeats
                />{/snippet}
            </Calendar.NextButton>
          </div>
          {#each months as month (month.value.toString())}
            <Calendar.Grid>
              <Calendar.GridHead>
                <Calendar.GridRow>
                  {#each weekdays as weekday (weekday)}
                    <Calendar.HeadCell class="small dim">{weekday.slice(0, 2)}</Calendar.HeadCell>
                  {/each}
                </Calendar.GridRow>
              </Calendar.GridHead>
              <Calendar.GridBody>
                {#each month.weeks as week, index (index)}
                  <Calendar.GridRow>
                    {#each week as date (date.toString())}
                      <Calendar.Cell {date} month={month.value}><Calendar.Day /></Calendar.Cell>
                    {/each}
                  </Calendar.GridRow>
                {/each}
              </Calendar.GridBody>
            </Calendar.Grid>
          {/each}
        {/snippet}
      </Calendar.Root>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  :global {
    .calendar {
      z-index: 20;
      padding: 8px;
      text-align: center;
    }

    .calendar table {
      border-collapse: collapse;
    }

    .calendar :is(th, td) {
      padding: 1px;
      font-weight: 400;
    }

    .calendar [data-bits-day] {
      width: 30px;
      border-radius: var(--radius);
      font-variant-numeric: tabular-nums;
      line-height: 26px;
      cursor: pointer;
    }

    .calendar [data-bits-day]:hover {
      background: var(--raised);
    }

    .calendar [data-outside-month] {
      color: var(--dim);
    }

    .calendar [data-bits-day][data-today] {
      box-shadow: inset 0 0 0 1px var(--gold);
    }

    .calendar [data-bits-day][data-selected] {
      background: var(--ink);
      color: var(--leaf);
    }
  }
</style>
