<script lang="ts">
  import Gavel from '~icons/gavel.svelte';
  import { joined } from '@shared/journal/description';
  import { otherOrderOf, wordOutcome } from '@shared/messages/rolls';
  import { isTest } from '@shared/rules/rolls';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Menu from '../ui/Menu.svelte';
  import Corrections from './Corrections.svelte';
  import { overrules } from './overrules';
  import { rollPanelText } from './words';

  interface Props {
    /** Any roll of a chain of corrections: the one that stands is shown. */
    id: number;
    /** Only the swap and the reroll, for a place that already shows it. */
    bare?: boolean;
  }

  let { id, bare = false }: Props = $props();

  const t = $derived(rollPanelText[screen.lang]);
  const standing = live('roll.standing', () => ({ id }));
</script>

{#if standing.current}
  {const { roll, canSwap } = $derived(standing.current)}
  {const { outcome } = $derived(roll)}
  {const otherWords = $derived(otherOrderOf(outcome, screen.lang))}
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
    <Corrections standing={standing.current} />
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
