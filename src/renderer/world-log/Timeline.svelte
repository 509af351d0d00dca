<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { formatDay } from '@shared/language/format';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { datesOf, type Log } from '../worlds/chapter';
  import { worldsText } from '../worlds/words';
  import { isOn, placeOn, spanOn, stavesFor } from './staves';

  let { log }: { log: Log } = $props();

  const t = $derived(worldsText[screen.lang]);
  const { today, stays, sessions } = $derived(log);
  const current = $derived(stays.at(-1));
  const nextHop = $derived(current?.plannedEnd);

  /** In percent of a line. Any narrower, a band would show one letter of its name. */
  const narrowestNamed = 4;

  const staves = $derived(
    stavesFor([today, nextHop ?? today, stays[0]?.firstDay ?? today, ...sessions.map(({ day }) => day)]),
  );
  const yearly = $derived(staves.length > 1);

  /** A single line has no year in its margin: its first month and each January say it. */
  function nameOf(month: Date, index: number): string {
    const year = !yearly && (index === 0 || month.getUTCMonth() === 0) ? 'numeric' : undefined;
    return month.toLocaleDateString(screen.lang, { month: 'short', year, timeZone: 'UTC' });
  }
</script>

<figure class={{ yearly }} aria-label={t.timeline}>
  {#each staves.slice(0, 1) as staff (staff)}
    <div class="year months small dim" aria-hidden="true">
      <span></span>
      <div>
        {#each staff.months as month, index (index)}
          <span style:left="{placeOn(staff, month)}%">{nameOf(month, index)}</span>
        {/each}
      </div>
    </div>
  {/each}
  <ol {@attach (list) => void (list.scrollTop = list.scrollHeight)}>
    {#each staves as staff (Number(staff.end))}
      <li class="year">
        <span class="number">{yearly ? staff.months[0]?.getUTCFullYear() : ''}</span>
        <div class="staff">
          {#each staff.months as month, index (index)}<span class="rule" style:left="{placeOn(staff, month)}%"
            ></span>{/each}
          {#each stays as stay (stay.id)}
            {const planned = $derived(stay.plannedEnd && stay.plannedEnd > today ? stay.plannedEnd : today)}
            {const end = $derived(stay.lastDay ?? planned)}
            {const span = $derived(spanOn(staff, stay.firstDay, end))}
            {#if span}
              {const lived = $derived(
                stay.lastDay ? 1 : (placeOn(staff, today) - span.left) / (span.width || 1),
              )}
              <a
                class={['stay', { begins: isOn(staff, stay.firstDay), ends: isOn(staff, end) }]}
                href={hrefOf('worlds', 'stay', stay.id)}
                title={joined([
                  stay.world.name,
                  datesOf(stay, screen.lang),
                  stay.travellers.map(({ name }) => name).join(', '),
                ])}
                style:left="{span.left}%"
                style:width="{span.width}%"
                style:--world={stay.world.colour}
                style:--lived="{lived * 100}%"
              >
                <span class={{ 'visually-hidden': span.width < narrowestNamed }}>
                  {stay.world.name}
                </span>
              </a>
            {/if}
          {/each}
          {#each sessions.filter(({ day }) => isOn(staff, day)) as { id, number, title, day } (id)}
            <!-- For the mouse: the keyboard finds the sessions on their stay's page. -->
            <a
              class="session"
              tabindex="-1"
              aria-hidden="true"
              href={hrefOf('sessions', id)}
              title={joined([t.session(number), title, formatDay(day, screen.lang)])}
              style:left="{placeOn(staff, day)}%"
            ></a>
          {/each}
          {#if nextHop && isOn(staff, nextHop)}<span class="hop" style:left="{placeOn(staff, nextHop)}%"
            ></span>{/if}
          {#if isOn(staff, today)}<span class="today" style:left="{placeOn(staff, today)}%"></span>{/if}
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
    --margin: 6px;
    padding: 10px 6px 10px 14px;
    border-radius: var(--radius-leaf);
    background: var(--ground);
  }

  .yearly {
    --margin: 3rem;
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
    grid-template-columns: var(--margin) minmax(0, 1fr);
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
    background: var(--ground);
    white-space: nowrap;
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
    padding: 8px 0 0 var(--margin);
  }

  figcaption span:not(:first-child) {
    margin-left: 14px;
  }

  figcaption .today {
    height: 14px;
  }
</style>
