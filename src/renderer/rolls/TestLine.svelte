<script lang="ts">
  import { percent } from '@shared/language/format';
  import { testWorking } from '@shared/messages/rolls';
  import type { Value } from '@main/api';
  import { explained } from '../app/explain';
  import { screen } from '../app/screen.svelte';
  import DiceField from '../ui/DiceField.svelte';
  import OddsText from './OddsText.svelte';
  import { rollPanelText } from './words';

  interface Props {
    preview: Value<'test.preview'>['tests'][number] | undefined;
    /** Set when several are rolled at once. */
    who?: string;
    /** The chance of winning an opposed test. */
    wins?: number;
    /** Only the chance of success. */
    brief?: boolean;
    /** The dice are the player's to roll. */
    diceless?: boolean;
    digits: string | undefined;
    /** Offered when the character lacks an advanced skill. */
    onluck?: () => void;
  }

  let { preview, who, wins, brief = false, diceless = false, digits = $bindable(), onluck }: Props = $props();

  const t = $derived(rollPanelText[screen.lang]);
</script>

<div class={['row line', { several: who && wins === undefined }]}>
  <p class="grow">
    {#if who}<strong>{who}</strong> ·{/if}
    {#if preview?.ok}
      <span class="working">{testWorking(preview.value.test, screen.lang, true)}</span>
      <span class="small chances">
        {#if wins !== undefined}<strong class="good">{percent(wins, screen.lang)}</strong>
          <span class="dim">{t.toWin} ·</span>{/if}
        <OddsText odds={preview.value.odds} brief={brief || Boolean(who)} />
      </span>
    {:else if preview}
      <span class="dim">{explained(preview.problem)}</span>
    {/if}
  </p>
  {#if preview?.ok === false && preview.problem.code === 'test.advancedSkill' && onluck}
    <button type="button" class="button" onclick={onluck}>{t.luck}</button>
  {:else if !diceless}
    <span class="small dim" aria-hidden="true">{t.dice}</span>
    <DiceField label={who ? t.diceOf(who) : t.dice} count={2} pair bind:digits />
  {/if}
</div>

<style>
  .line {
    min-height: 38px;
  }

  .chances {
    display: block;
  }

  /* A party's tests take a line each, with their chances in a column. */
  .several {
    min-height: 32px;
  }

  .several .chances {
    float: right;
    margin: 2px 6px 0 8px;
  }
</style>
