<script lang="ts">
  import type { SigilExchangeView } from '@main/campaign/fights/sigil/exchange';
  import { provideActions } from '../../app/actions.svelte';
  import { screen } from '../../app/screen.svelte';
  import DiceField, { typedDice } from '../../ui/DiceField.svelte';
  import { releaseFocus } from '../../ui/focus';
  import Key from '../../ui/Key.svelte';
  import NumberInput from '../../ui/NumberInput.svelte';
  import ProblemText from '../../ui/ProblemText.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { digitKeys, offersIn } from '../offer';
  import { fightText } from '../words';

  let { exchange }: { exchange: SigilExchangeView } = $props();

  const { orTotal, attack: t } = $derived(fightText[screen.lang]);

  const submission = new Submission();
  let field = $state<DiceField>();
  let digits = $state<string>();
  let total = $state<number>();

  async function send(event: Event | null = null): Promise<void> {
    if ((await submission.send(event, 'sigil.damage', { dice: typedDice(digits), total })).ok) releaseFocus();
  }

  function typeDice(first = ''): void {
    field?.focus();
    digits = first.replace('=', '');
  }

  provideActions(() => {
    const offer = offersIn(t.group);
    return [
      offer('proceed', t.goOn, 'Enter', () => send()),
      offer('dice', t.damageDice, [...digitKeys, '='], typeDice, exchange.damage.dice > 0),
    ];
  });
</script>

<form class="row wrap" onsubmit={send}>
  <span class="grow">{exchange.weapon ?? t.bareHands} <strong>{exchange.damage.formula}</strong></span>
  {#if exchange.damage.dice > 0}<DiceField
      bind:this={field}
      label={t.damageDice}
      count={exchange.damage.dice}
      bind:digits
    />{/if}
  <NumberInput aria-label={t.damageTotal} placeholder={orTotal} style="width: 6rem" bind:value={total} />
  <button type="submit" class="button primary">{t.rollDamage}<Key chord="Enter" /></button>
  <ProblemText problem={submission.problem} />
</form>
