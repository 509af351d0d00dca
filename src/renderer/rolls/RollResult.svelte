<script lang="ts">
  import ArrowLeftRight from '~icons/arrow-left-right.svelte';
  import Bone from '~icons/bone.svelte';
  import Gavel from '~icons/gavel.svelte';
  import { joined } from '@shared/journal/description';
  import { rollPanelText } from '@shared/messages/roll-panel';
  import { percentile, sigilVerdict, wordOutcome } from '@shared/messages/rolls';
  import { isTest } from '@shared/rolls';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import DiceField, { typedDice } from '../ui/DiceField.svelte';
  import Menu from '../ui/Menu.svelte';
  import { overrules } from './overrules';

  interface Props {
    /** Any roll of a chain of corrections: the one that stands is shown. */
    id: number;
    /** Only the swap and the reroll, for a place that already shows it. */
    bare?: boolean;
  }

  let { id, bare = false }: Props = $props();

  const t = $derived(rollPanelText[screen.lang]);
  const standing = live('roll.standing', () => ({ id }));

  let digits = $state('');

  async function reroll(rollId: number): Promise<void> {
    if ((await act('roll.reroll', { id: rollId, dice: typedDice(digits) })).ok) digits = '';
  }
</script>

{#if standing.current}
  {const { roll, canSwap, whyNoReroll } = $derived(standing.current)}
  {const { outcome } = $derived(roll)}
  {const other = $derived(outcome.kind === 'sigil' ? outcome.other : null)}
  {const otherWords = $derived(
    other && ([percentile(other.roll), sigilVerdict(other, screen.lang)] as const),
  )}
  <div class="row wrap result">
    {#if !bare}
      {const { figure, verdict, working } = $derived(wordOutcome(outcome, screen.lang))}
      {const tone = $derived(outcome.kind !== 'plain' && (outcome.success ? 'good' : 'bad'))}
      <output class="row grow">
        <span class={['figure', tone]}>{figure}</span>
        <span>
          <strong class={tone || undefined}>{verdict}</strong>
          <span class="small dim">
            {joined([roll.who, working, otherWords && !canSwap && t.otherOrder(...otherWords)])}
          </span>
        </span>
      </output>
    {/if}
    {#if canSwap && otherWords}
      <button type="button" class="button" onclick={() => act('roll.swap', { id: roll.id })}>
        <ArrowLeftRight size={14} />{t.swap(...otherWords)}
      </button>
    {/if}
    {#if !whyNoReroll}
      <form
        class="row wrap"
        data-reroll={roll.id}
        onsubmit={(event) => {
          event.preventDefault();
          void reroll(roll.id);
        }}
      >
        {#if roll.typed}<DiceField label={t.rerollDice} count={2} pair bind:digits />{/if}
        <button type="submit" class="button"><Bone size={14} />{t.reroll}</button>
      </form>
    {/if}
    {#if !bare && isTest(outcome)}
      <Menu label={t.overrule} items={() => overrules(roll.id, outcome)}><Gavel size={15} /></Menu>
    {/if}
  </div>
{/if}

<style>
  .result {
    gap: 4px 6px;
  }

  output {
    flex-basis: 11rem;
    gap: 12px;
  }

  .figure {
    min-width: 2ch;
    font-size: 1.75rem;
    line-height: 1;
  }

  strong {
    display: block;
  }
</style>
