<script lang="ts">
  import Pencil from '~icons/pencil.svelte';
  import { hasDamageDice, type Blow } from '@shared/campaign/fights';
  import { addendsOf, workingOf } from '@shared/messages/rolls';
  import { provideActions } from '../app/actions.svelte';
  import { screen } from '../app/screen.svelte';
  import { correctDamage } from '../rolls/correct-damage';
  import { rollPanelText } from '../rolls/words';
  import IconButton from '../ui/IconButton.svelte';
  import { offersIn } from './offer';
  import { fightText } from './words';

  /** How a hit's damage was reached, and the way to correct its dice. */
  let { blow, entryId }: { blow: Blow; entryId: number | null } = $props();

  const label = $derived(rollPanelText[screen.lang].blows.correct);
  // Resistance can outweigh the dice, and no damage is below 0.
  const working = $derived((blow.damage > 0 ? workingOf : addendsOf)(blow.terms, screen.lang, true));
  const correctable = $derived(entryId !== null && hasDamageDice(blow));

  const correct = (): unknown => entryId && correctDamage(entryId);

  provideActions(() => [
    offersIn(fightText[screen.lang].attack.group)('correctDamage', label, '=', correct, correctable),
  ]);
</script>

<span class="small dim">{working}</span>
{#if correctable}<IconButton icon={Pencil} {label} onclick={correct} />{/if}
