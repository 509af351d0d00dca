<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CharacterView } from '@shared/campaign/characters';
  import { joined } from '@shared/journal/description';
  import { bonesOf } from '@shared/rules/sheet-parts';
  import type { Sheet } from '@shared/rules/sheets';
  import { act } from '../app/call';
  import { gameParts } from '../app/game-parts';
  import { screen } from '../app/screen.svelte';
  import { conditionText } from '../condition/words';
  import SheetNumbers from '../roster/SheetNumbers.svelte';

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

  function equipmentOf(sheet: Sheet): string {
    const { weapons, others } = parts[sheet.game].glance(sheet);
    const armour = sheet.armour.map(({ name, protection }) => `${name}, ${t.armour} ${protection}`);
    return joined([...weapons, ...armour, ...others]);
  }
</script>

<div class={['stack glance small', { brief }]}>
  {#if character && !brief}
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
    <span class="grow dim">{character?.sheet ? equipmentOf(character.sheet) : ''}</span>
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

  .glance:not(.brief, :first-child) {
    padding-top: 7px;
    border-top: 1px solid var(--line);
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
