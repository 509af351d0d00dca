<script lang="ts">
  import type { TurnProps } from '../../app/game-parts';
  import SigilExchange from './SigilExchange.svelte';

  let { combatant, character, view, active }: TurnProps = $props();

  const { order, exchange } = $derived(view);
  const id = $derived(combatant.id);
</script>

{#if active && exchange?.game === 'sigil'}
  {#key id}<SigilExchange attacker={combatant} sheet={character?.sheet} {exchange} {order} />{/key}
{/if}
