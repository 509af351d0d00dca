<script lang="ts">
  import { formatDay } from '@shared/format';
  import { joined } from '@shared/journal/description';
  import { worldsText } from '@shared/messages/worlds';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { datesOf, type Log } from './chapter';

  /** One line a year, like the staves of a score, so that every day has the same width. */
  let { log }: { log: Log } = $props();

  const t = $derived(worldsText[screen.lang]);
  const { today, stays, sessions } = $derived(log);
  const current = $derived(stays.at(-1));
  const nextHop = $derived(current?.plannedEnd);

  /** In percent of a year. Any narrower, a band would show one letter of its name. */
  const narrowestNamed = 4;

  const yearOf = (day: string): number => Number(day.slice(0, 4));
  const years = $derived.by(() => {
    const known = [today, nextHop, stays[0]?.firstDay, sessions[0]?.day].flatMap((day) =>
      day ? [yearOf(day)] : [],
    );
    const first = Math.min(...known);
    return Array.from({ length: Math.max(...known) - first + 1 }, (_, index) => first + index);
  });
  const sessionsByYear = $derived(Map.groupBy(sessions, ({ day }) => yearOf(day)));
  const months = Array.from({ length: 12 }, (_, month) => new Date(Date.UTC(2001, month)));

  /** In percent of that year's line. */
  function placeOf(day: string | Date, year: number): number {
    const [start, end] = [Date.UTC(year, 0), Date.UTC(year + 1, 0)];
    return Math.min(100, Math.max(0, ((new Date(day).getTime() - start) / (end - start)) * 100));
  }

  /** Null for a stretch with no day in that year. */
  function spanOf(from: string, to: string, year: number): { left: string; width: string } | null {
    if (yearOf(from) > year || yearOf(to) < year) return null;
    return { left: `${placeOf(from, year)}%`, width: `${placeOf(to, year) - placeOf(from, year)}%` };
  }
</script>

<figure aria-label={t.timeline}>
  <div class="year months small dim" aria-hidden="true">
    <span></span>
    <div>
      {#each months as month, index (index)}
        <span style:left="{placeOf(month, 2001)}%">
          {month.toLocaleDateString(screen.lang, { month: 'short', timeZone: 'UTC' })}
        </span>
      {/each}
    </div>
  </div>
  <ol {@attach (list) => void (list.scrollTop = list.scrollHeight)}>
    {#each years as year (year)}
      <li class="year">
        <span class="number">{year}</span>
        <div class="staff">
          {#each months as month, index (index)}<span class="rule" style:left="{placeOf(month, 2001)}%"
            ></span>{/each}
          {#each stays as stay (stay.id)}
            {const planned = $derived(stay.plannedEnd && stay.plannedEnd > today ? stay.plannedEnd : today)}
            {const end = $derived(stay.lastDay ?? planned)}
            {const span = $derived(spanOf(stay.firstDay, end, year))}
            {#if span}
              {const start = $derived(placeOf(stay.firstDay, year))}
              {const lived = $derived(
                stay.lastDay ? 1 : (placeOf(today, year) - start) / (placeOf(end, year) - start || 1),
              )}
              <a
                class={['stay', { begins: yearOf(stay.firstDay) === year, ends: yearOf(end) === year }]}
                href={hrefOf('worlds', 'stay', stay.id)}
                title={joined([
                  stay.world.name,
                  datesOf(stay, screen.lang),
                  stay.travellers.map(({ name }) => name).join(', '),
                ])}
                style:left={span.left}
                style:width={span.width}
                style:--world={stay.world.colour}
                style:--lived="{lived * 100}%"
              >
                <span class={{ 'visually-hidden': parseFloat(span.width) < narrowestNamed }}>
                  {stay.world.name}
                </span>
              </a>
            {/if}
          {/each}
          {#each sessionsByYear.get(year) ?? [] as { id, number, title, day } (id)}
            <!-- For the mouse: the keyboard finds the sessions on their stay's page. -->
            <a
              class="session"
              tabindex="-1"
              aria-hidden="true"
              href={hrefOf('sessions', id)}
              title={joined([t.session(number), title, formatDay(day, screen.lang)])}
              style:left="{placeOf(day, year)}%"
            ></a>
          {/each}
          {#if nextHop && yearOf(nextHop) === year}<span class="hop" style:left="{placeOf(nextHop, year)}%"
            ></span>{/if}
          {#if yearOf(today) === year}<span class="today" style:left="{placeOf(today, year)}%"></span>{/if}
        </div>
      </li>
    {/each}
  </ol>
  <figcaption class="row wrap small dim">
    <span class="session"></span>{t.sessionWord}
    <span class="today"></span>{t.today}, {formatDay(today, screen.lang)}
    {#if nextHop}<span class="hop"></span>{t.nextHop}, {formatDay(nextHop, screen.lang)}{/if}
  </figcaption>
</figure>

<style>
  figure {
    padding: 10px 6px 10px 14px;
    border-radius: var(--radius-leaf);
    background: var(--ground);
  }

  ol {
    max-height: 19rem;
  }

  ol,
  .months {
    overflow: hidden auto;
    scrollbar-gutter: stable;
  }

  .year {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr);
    padding-right: 8px;
  }

  .year > div {
    position: relative;
  }

  .year > div > * {
    position: absolute;
  }

  .months div {
    height: 20px;
  }

  .months div span {
    padding-left: 5px;
  }

  .number {
    padding-top: 12px;
    color: var(--dim);
    font: 600 1.125rem var(--serif);
    font-variant-numeric: lining-nums;
  }

  .staff {
    height: 58px;
    border-right: 1px solid var(--raised);
  }

  .rule {
    height: 100%;
    border-left: 1px solid var(--raised);
  }

  /* Filled as far as it has been lived, and hatched from there to the planned hop. */
  .stay {
    --fill: color-mix(in srgb, var(--world) 38%, var(--ground));
    top: 8px;
    display: flex;
    align-items: center;
    min-width: 5px;
    height: 32px;
    overflow: hidden;
    border-bottom: 3px solid var(--world);
    background:
      linear-gradient(90deg, var(--fill) var(--lived), transparent 0),
      repeating-linear-gradient(135deg, var(--fill) 0 2px, var(--ground) 2px 7px);
    box-shadow: -2px 0 var(--ground);
    font: 600 1rem var(--serif);
    text-decoration: none;
  }

  .stay span {
    padding: 0 4px 0 8px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* Two months are too short here for a name on one line. */
  @container (width < 60rem) {
    .stay span {
      max-height: 2lh;
      padding: 0 2px 0 5px;
      font-size: 0.875rem;
      line-height: 1;
      white-space: normal;
    }
  }

  .stay:hover {
    --fill: color-mix(in srgb, var(--world) 50%, var(--ground));
  }

  .stay:focus-visible {
    z-index: 1;
  }

  .begins {
    border-top-left-radius: var(--radius);
  }

  .ends {
    border-top-right-radius: var(--radius);
  }

  .session {
    top: 43px;
    width: 12px;
    height: 12px;
    background: radial-gradient(circle, var(--dim) 2.5px, transparent 3.2px);
  }

  a.session:hover {
    background: radial-gradient(circle, var(--gold) 4.5px, transparent 5.2px);
  }

  .today {
    top: 1px;
    width: 2px;
    height: 54px;
    border-radius: 1px;
    background: var(--gold);
    pointer-events: none;
  }

  .hop {
    top: 33px;
    width: 11px;
    height: 11px;
    border: 2px solid var(--gold);
    background: var(--ground);
    rotate: 45deg;
  }

  .staff :is(.session, .today, .hop) {
    translate: -50%;
  }

  figcaption {
    gap: 6px;
    padding: 8px 0 0 3rem;
  }

  figcaption span:not(:first-child) {
    margin-left: 14px;
  }

  figcaption .today {
    height: 14px;
  }
</style>
