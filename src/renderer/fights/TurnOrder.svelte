<script lang="ts">
  import { tick } from 'svelte';
  import { gameTraits } from '@shared/rules/traits';
  import type { FightView } from '@main/campaign/fights/view';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import { releaseFocus } from '../ui/focus';
  import CombatantPanel from './CombatantPanel.svelte';
  import CombatantRow from './CombatantRow.svelte';
  import type { Selection } from './selection.svelte';
  import { fightText } from './words';

  let { view, selection }: { view: FightView; selection: Selection } = $props();

  const t = $derived(fightText[screen.lang]);
  const { fight, order } = $derived(view);
  const { activeId, round, phase } = $derived(fight);
  const cursorId = $derived(selection.cursor?.id);
  const markedIds = $derived(selection.marked.map(({ id }) => id).join());
  const played = $derived(gameTraits[fight.game].phases ? 'phases' : 'turns');
  const columns = $derived(fight.orderOnly || round === 0 ? 'order' : played);
  const declaring = $derived(phase === 'declare');

  let draggedId = $state<number | null>(null);
  let dropPlace = $state<number | null>(null);

  // The focus does not follow the active row to its next combatant.
  $effect(() => {
    if (activeId && document.activeElement?.closest('[aria-current=step]')) releaseFocus();
  });

  // A phone's initiative moves rows while the GM types another's, and a row that is moved loses the focus.
  const ranks = $derived(order.map(({ id }) => id).join());
  $effect.pre(() => {
    const focused = ranks && document.activeElement;
    if (!(focused instanceof HTMLElement) || !focused.closest('[data-awaited]')) return;
    void tick().then(
      () => document.activeElement === document.body && focused.focus({ preventScroll: true }),
    );
  });

  function nameOf(id: number | null): string | undefined {
    return order.find((one) => one.id === id)?.character.name;
  }

  function drop(place: number): void {
    if (draggedId !== null) void act('combatant.move', { id: draggedId, place });
    draggedId = dropPlace = null;
  }

  // Anew for each combatant pointed at; also when its panel grows, or others arrive above it.
  function keepInView(row: HTMLElement): (() => void) | undefined {
    if (cursorId === undefined) return undefined;
    const observer = new ResizeObserver(() => row.scrollIntoView({ block: 'nearest' }));
    observer.observe(row);
    if (row.parentElement) observer.observe(row.parentElement);
    return () => observer.disconnect();
  }
</script>

<div class={['grid', columns]}>
  <div class="heads small dim" aria-hidden="true">
    <span>{t.columns.initiative}</span>
    <span></span>
    <span>{columns === 'phases' ? t.columns.declared : ''}</span>
    <span>{{ phases: t.columns.defence, turns: t.columns.actions, order: '' }[columns]}</span>
    <span>{t.columns.health}</span>
  </div>
  <ol aria-label={t.order}>
    <!-- The active row is handed on from turn to turn: filling its panel in costs far less than building it. -->
    {#each order as combatant, place (combatant.id === activeId ? 'active' : combatant.id)}
      {const id = $derived(combatant.id)}
      {const active = $derived(id === activeId)}
      {const pointed = $derived(id === cursorId)}
      <li
        class={['still', { pointed, target: dropPlace === place && draggedId !== id }]}
        aria-current={active ? 'step' : undefined}
        ondragstart={() => (draggedId = id)}
        ondragend={() => (draggedId = dropPlace = null)}
        ondragover={(event) => {
          if (draggedId === null) return;
          event.preventDefault();
          dropPlace = place;
        }}
        ondrop={() => drop(place)}
        {@attach pointed && keepInView}
      >
        <CombatantRow
          {combatant}
          {columns}
          {active}
          {pointed}
          {declaring}
          {nameOf}
          marked={markedIds.split(',').includes(String(id))}
          onpoint={(mark) => (mark ? selection.toggleMark(id) : selection.point(id))}
        />
        {#if active || pointed}<CombatantPanel {combatant} {view} {selection} />{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .grid {
    --initiative: 42px;
    --columns: var(--initiative) minmax(0, 1.35fr) minmax(0, 1fr) 5rem 4.25rem;
  }

  /* A name keeps its states on its line, and a short one leaves its room to the declaration. */
  @container (width < 620px) {
    .grid {
      --initiative: 36px;
    }

    .phases {
      --columns: var(--initiative) minmax(7.5rem, max-content) minmax(6rem, 1fr) 4rem 4.25rem;
    }
  }

  /* Nothing is declared here, so a name has the room until there is a blow to tell. */
  .turns {
    --columns: var(--initiative) minmax(0, 1fr) fit-content(calc(45% - 7rem)) 6.5rem 4.25rem;
  }

  .order {
    --columns: var(--initiative) minmax(0, 1fr) auto 0 4.25rem;
  }

  .heads {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 6px;
    padding: 0 8px 2px 6px;
    white-space: nowrap;
  }

  .heads > :first-child {
    text-align: center;
  }

  li {
    border-left: 3px solid transparent;
    border-radius: 8px;
  }

  li.pointed {
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  [aria-current] {
    border-left-color: var(--gold);
    background: var(--raised);
  }

  li[aria-current].pointed {
    box-shadow: none;
  }

  .target {
    outline: 2px dashed var(--gold);
    outline-offset: -2px;
  }
</style>
