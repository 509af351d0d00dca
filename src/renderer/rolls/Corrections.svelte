<script lang="ts">
  import ArrowLeftRight from '~icons/arrow-left-right.svelte';
  import Bone from '~icons/bone.svelte';
  import { otherOrderOf } from '@shared/messages/rolls';
  import type { StandingRoll } from '@main/campaign/rolls/standing';
  import { act } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import DiceField, { typedDice } from '../ui/DiceField.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { sayChange } from './corrected';
  import { rollPanelText } from './words';

  /** The swap and the reroll, when the roll allows them. */
  let { standing }: { standing: StandingRoll } = $props();

  const t = $derived(rollPanelText[screen.lang]);
  const { roll, canSwap, whyNoReroll } = $derived(standing);
  const otherWords = $derived(otherOrderOf(roll.outcome, screen.lang));

  const submission = new Submission();
  let digits = $state('');

  async function reroll(event: SubmitEvent): Promise<void> {
    const reply = await submission.send(event, 'roll.reroll', { id: roll.id, dice: typedDice(digits) });
    if (reply.ok) digits = '';
    sayChange(reply);
  }
</script>

{#if canSwap && otherWords}
  <button type="button" class="button" onclick={() => act('roll.swap', { id: roll.id }).then(sayChange)}>
    <ArrowLeftRight size={14} />{t.swap(...otherWords)}
  </button>
{/if}
{#if !whyNoReroll}
  <form class="row wrap" data-reroll={roll.id} onsubmit={reroll}>
    {#if roll.typed}<DiceField label={t.rerollDice} count={2} pair bind:digits />{/if}
    <button type="submit" class="button"><Bone size={14} />{t.reroll}</button>
    <ProblemText problem={submission.problem} />
  </form>
{/if}
