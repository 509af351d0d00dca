<script lang="ts">
  import { screen } from '../../app/screen.svelte';
  import { seatText } from '../words';

  interface Props {
    /** Null is bare hands. */
    weapons: { name: string | null }[];
    value: string | null;
    onchange: (name: string | null) => void;
  }

  let { weapons, value, onchange }: Props = $props();

  const t = $derived(seatText[screen.lang].fight);
</script>

<select aria-label={t.weapon} bind:value={() => value, onchange}>
  {#each weapons as { name } (name)}<option value={name}>{name ?? t.bareHands}</option>{/each}
</select>
