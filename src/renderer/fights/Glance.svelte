<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import ChevronDown from '~icons/chevron-down.svelte';
  import type { CharacterView } from '@shared/campaign/characters';
  import { joined } from '@shared/journal/description';
  import { bonesOf } from '@shared/rules/sheet-parts';
  import type { Sheet } from '@shared/rules/sheets';
  import { act } from '../app/call';
  import { gameParts } from '../app/game-parts';
  import { screen } from '../app/screen.svelte';
  import { conditionText } from '../condition/words';
  import SheetNumbers from '../roster/SheetNumbers.svelte';
  import { rosterText } from '../roster/words';

  interface Props {
    character: CharacterView | null | undefined;
    /** Without the numbers, for someone who is only pointed at. */
    brief: boolean;
    /** At the end of the last line. */
    children: Snippet;
  }

  /** What the GM would otherwise turn to the sheet for: scores, weapons, powers and notes. */
  let { character, brief, children }: Props = $props();

  const t = $derived(conditionText[screen.lang]);
  const parts = gameParts();

  // In a low window the turn order needs the room, so the numbers wait behind a button.
  const low = new MediaQuery('height < 700px');
  let unfolded = $state(false);
  const folded = $derived(brief || (low.current && !unfolded));

  function equipmentOf(sheet: Sheet): string {
    const { weapons, others } = parts[sheet.game].glance(sheet);
    const armour = sheet.armour.map(({ name, protection }) => `${name}, ${t.armour} ${protection}`);
    return joined([...weapons, ...armour, ...others]);
  }
</script>

<div class={['stack glance small', { folded }]}>
  {#if character && !folded}
    {const { id, sheet, mannerism, want, notes, secrets } = $derived(character)}
    <div class="row wrap numbers"><SheetNumbers {character} inline /></div>
    {#each sheet?.powers ?? [] as { name, text, cost }, index (index)}
      <p class="note" title={text}>
        {#if bonesOf(sheet)?.maxBones}
          <button
            type="button"
            class="chip dim"
            aria-label={t.usePower(name, cost)}
            onclick={() => act('bones.spend', { characterId: id, cost, power: name })}
          >
            {name} · {cost}
          </button>
        {:else}
          <strong>{name}</strong>
        {/if}
        <span class="dim">{text}</span>
      </p>
    {/each}
    {#if mannerism || want || notes || secrets}
      <p class="note" title={joined([mannerism, want, notes, secrets])}>
        <span class="dim">{joined([mannerism, want, notes])}</span>
        <span class="secret">{secrets}</span>
      </p>
    {/if}
  {/if}
  <div class="row">
    {#if low.current && !brief}
      <button
        type="button"
        class="button quiet"
        aria-expanded={unfolded}
        onclick={() => (unfolded = !unfolded)}
      >
        {rosterText[screen.lang].sheet}<ChevronDown size={13} />
      </button>
    {/if}
    {const equipment = $derived(character?.sheet ? equipmentOf(character.sheet) : '')}
    <span class={['grow dim', { clip: low.current && folded }]} title={equipment}>{equipment}</span>
    {@render children()}
  </div>
</div>

<style>
  .glance,
  .numbers {
    gap: 4px;
  }

  .glance {
    margin-bottom: -5px;
  }

  .glance:not(.folded, :first-child) {
    padding-top: 7px;
    border-top: 1px solid var(--line);
  }

  [aria-expanded] {
    gap: 2px;
    margin-left: -4px;
  }

  [aria-expanded='true'] > :global(svg) {
    rotate: 180deg;
  }

  .numbers > :global(div) {
    display: contents;
  }

  .note {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
