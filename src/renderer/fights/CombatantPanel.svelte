<script lang="ts">
  import type { CombatantView, FightView } from '@main/campaign/fights/view';
  import { live } from '../app/live.svelte';
  import CombatantTools from './CombatantTools.svelte';
  import Glance from './Glance.svelte';
  import type { Selection } from './selection.svelte';
  import SigilExchange from './sigil/SigilExchange.svelte';
  import Declaration from './sum/Declaration.svelte';
  import SumExchange from './sum/SumExchange.svelte';

  interface Props {
    combatant: CombatantView;
    view: FightView;
    selection: Selection;
  }

  /** Under the row of whoever is active, or pointed at. */
  let { combatant, view, selection }: Props = $props();

  const { fight, order, exchange } = $derived(view);
  const id = $derived(combatant.id);
  const active = $derived(id === fight.activeId);
  const pointed = $derived(id === selection.cursor?.id);
  const declares = $derived(
    combatant.intent !== null && (fight.phase === 'declare' ? pointed && combatant.fighting : active),
  );

  const askedCharacter = live('character.get', () => (active ? null : { id: combatant.character.id }));
  const askedDeclaration = live('sum.declaration', () => (active || !declares ? null : { id }));
  const character = $derived(active ? view.active?.character : askedCharacter.current);
  const declaration = $derived(active ? view.active?.declaration : askedDeclaration.current);
  const attack = $derived(active && exchange?.game === 'sum' ? exchange : null);

  let changing = $state(false);
</script>

<div class="stack">
  {#if declares && declaration}<Declaration {declaration} {order} {attack} {changing} />{/if}
  {#if attack}
    <SumExchange exchange={attack} attackerId={id} {order} bind:changing />
  {:else if active && exchange?.game === 'sigil'}
    {#key id}<SigilExchange attacker={combatant} sheet={character?.sheet} {exchange} {order} />{/key}
  {/if}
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
