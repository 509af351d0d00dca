<script lang="ts">
  import type { CombatantView } from '@main/campaign/fights/view';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import DiceField, { isSettled, typedDice } from '../ui/DiceField.svelte';
  import { focusAwaitedInitiative } from '../ui/focus';
  import Key from '../ui/Key.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { isReflex, noteMovingOn } from './habit';
  import { fightText } from './words';

  /** Waits for a player's initiative: their dice, or the total that they announce. */
  let { combatant }: { combatant: CombatantView } = $props();

  const t = $derived(fightText[screen.lang]);

  const submission = new Submission();
  let digits = $state('');
  let total = $state<number>();

  const oneDie = $derived(combatant.initiativeDice === 1);
  // A 2 may be the start of 21, so it waits for another key.
  const undecided = $derived(oneDie && /^[1-9]$/.test(digits) && Number(digits) <= combatant.initiativeTens);

  async function send(): Promise<void> {
    const reply = await submission.send(null, 'combatant.initiative', {
      id: combatant.id,
      total,
      dice: typedDice(digits),
    });
    if (reply.ok) focusAwaitedInitiative();
  }

  function type(typed = ''): void {
    digits = typed;
    // One die cannot show 14: that is the total.
    if (oneDie && typed.length === 2) [digits, total] = ['', Number(typed)];
    else if (undecided || digits.length !== combatant.initiativeDice || !isSettled(digits)) return;
    noteMovingOn();
    void send();
  }
</script>

<form
  class={['row', { wrap: submission.problem }]}
  data-awaited={phones.has(combatant.character.id) ? 'phone' : 'paper'}
  onsubmit={(event) => {
    event.preventDefault();
    if (digits || total !== undefined || !isReflex()) void send();
  }}
>
  {#if undecided}<Key chord="Enter" />{/if}
  <DiceField
    label={t.initiativeDice(combatant.character.name)}
    count={combatant.initiativeDice}
    open
    bind:digits={() => digits, type}
  />
  <NumberInput
    aria-label={t.initiativeOf(combatant.character.name)}
    placeholder={t.orTotal}
    style="width: 6rem"
    bind:value={total}
  />
  <button type="submit" hidden>{t.attack.roll}</button>
  <ProblemText problem={submission.problem} />
</form>

<style>
  /* The boxes are aligned on the right, and must not move when their hint appears. */
  form :global(.hint) {
    order: -1;
  }
</style>
