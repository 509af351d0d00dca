<script lang="ts">
  import { untrack } from 'svelte';
  import { live } from '../../app/live.svelte';
  import DiceField, { isSettled, typedDice } from '../../ui/DiceField.svelte';
  import { noteMovingOn } from '../habit';

  interface Props {
    label: string;
    size: number;
    digits: string;
    /** The last die that the pool needs has been typed. */
    oncomplete: () => unknown;
  }

  /** Takes a pool's real faces. Each 10 adds a box, for the die that it explodes into. */
  let { label, size, digits = $bindable(), oncomplete }: Props = $props();

  let field = $state<DiceField>();
  const answer = live('sum.diceNeeded', () => ({ size, dice: typedDice(digits) ?? '' }));
  const needed = $derived(answer.current?.needed ?? size);
  const complete = $derived(
    digits !== '' &&
      answer.current?.dice === typedDice(digits) &&
      digits.length === needed &&
      isSettled(digits),
  );

  $effect(() => field?.focus());
  $effect(() => {
    if (!complete) return;
    noteMovingOn();
    untrack(oncomplete);
  });
</script>

<DiceField
  bind:this={field}
  {label}
  count={needed}
  open
  bind:digits={() => digits, (typed = '') => (digits = typed)}
/>
