<script lang="ts">
  import { percent, numeral } from '@shared/language/format';
  import { addendsOf, rollWords, titleOf } from '@shared/messages/rolls';
  import type { Chances } from '@main/campaign/seats/rolls';
  import { screen } from '../../app/screen.svelte';
  import { seatText } from '../words';
  import RollButtons from './RollButtons.svelte';

  interface Props {
    chances: Chances;
    /** The working names each of its terms, in place of a title. */
    named?: boolean;
    /** Left out, there is nothing to roll. */
    onroll?: (given: { dice?: string; bone: boolean }) => Promise<boolean>;
  }

  /** A test with its working and its odds, before the dice. */
  let { chances, named = false, onroll }: Props = $props();

  const { lang } = $derived(screen);

  let wantsBone = $state(false);

  const bone = $derived(wantsBone && chances.withBone !== null);
  const { test, success } = $derived((bone && chances.withBone) || chances.plain);
</script>

<div class="row wrap head">
  {#if !named}<h2>{titleOf(test.title, lang) || rollWords[lang].test}</h2>{/if}
  <p class="dim">
    {#if 'edge' in test && test.edge !== 'none'}{rollWords[lang][test.edge]} ·{/if}
    {#if named || test.terms.length > 1}{addendsOf(test.terms, lang, named)} ={/if}
    <strong>{numeral(test.target)}</strong>
  </p>
</div>
{#if onroll}
  {#if chances.withBone}
    <button type="button" class="tile" aria-pressed={bone} onclick={() => (wantsBone = !bone)}>
      <span class="grow">{seatText[lang].roll.bone}</span>
      <span class={{ dim: !bone }}>{bone ? '✓' : percent(chances.withBone.success, lang)}</span>
    </button>
  {/if}
  <RollButtons figure={percent(success, lang)} onroll={(dice) => onroll({ dice, bone })} />
{/if}

<style>
  .head {
    justify-content: space-between;
    gap: 0 var(--gap);
  }

  h2 {
    font-size: 1.25rem;
  }

  strong {
    color: var(--ink);
  }
</style>
