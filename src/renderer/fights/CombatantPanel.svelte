<script lang="ts">
  import type { CombatantView, FightView } from '@main/campaign/fights/view';
  import { gameParts } from '../app/game-parts';
  import { live } from '../app/live.svelte';
  import CombatantTools from './CombatantTools.svelte';
  import Glance from './Glance.svelte';
  import type { Selection } from './selection.svelte';

  interface Props {
    combatant: CombatantView;
    view: FightView;
    selection: Selection;
  }

  /** Under the row of whoever is active, or pointed at. */
  let { combatant, view, selection }: Props = $props();

  const parts = gameParts();
  const { fight, order } = $derived(view);
  const { Turn } = $derived(parts[fight.game]);
  const id = $derived(combatant.id);
  const active = $derived(id === fight.activeId);
  const pointed = $derived(id === selection.cursor?.id);

  const askedCharacter = live('character.get', () => (active ? null : { id: combatant.character.id }));
  const character = $derived(active ? view.active?.character : askedCharacter.current);
</script>

<div class="stack">
  <Turn {combatant} {character} {view} {active} {pointed} />
  <Glance {character} brief={!active}>
    {#if pointed}<CombatantTools {selection} {order} />{/if}
  </Glance>
</div>

<style>
  div {
    padding: 0 8px 8px 51px;
  }

  @container (width < 620px) {
    div {
      padding-left: 10px;
    }
  }
</style>
