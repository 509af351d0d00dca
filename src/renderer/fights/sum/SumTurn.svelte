<script lang="ts">
  import type { TurnProps } from '../../app/game-parts';
  import { live } from '../../app/live.svelte';
  import Declaration from './Declaration.svelte';
  import SumExchange from './SumExchange.svelte';

  let { combatant, view, active, pointed }: TurnProps = $props();

  const { fight, order, exchange } = $derived(view);
  const id = $derived(combatant.id);
  const declares = $derived(
    combatant.intent !== null && (fight.phase === 'declare' ? pointed && combatant.fighting : active),
  );

  const askedDeclaration = live('sum.declaration', () => (active || !declares ? null : { id }));
  const declaration = $derived(active ? view.active?.declaration : askedDeclaration.current);
  const attack = $derived(active && exchange?.game === 'sum' ? exchange : null);

  let changing = $state(false);
</script>

{#if declares && declaration}<Declaration {declaration} {order} {attack} {changing} />{/if}
{#if attack}<SumExchange exchange={attack} attackerId={id} {order} bind:changing />{/if}
