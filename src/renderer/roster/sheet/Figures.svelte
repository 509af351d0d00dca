<script lang="ts">
  import { generalTrack } from '@shared/rules/games';
  import type { Sheet } from '@shared/rules/sheets';
  import { act } from '../../app/call';
  import { slot } from '../../app/drafts/slots';
  import { screen } from '../../app/screen.svelte';
  import SavedCheck from '../../ui/saved/SavedCheck.svelte';
  import SavedNumber from '../../ui/saved/SavedNumber.svelte';
  import { onSheet, toDefault, type SheetKey, type SheetView } from './editing';
  import RollButton from './RollButton.svelte';
  import { sheetText } from './words';

  /** The numbers at the top of a sheet: scores, health, and what else its game counts. */
  let { on, view, sheet }: { on: SheetKey; view: SheetView; sheet: Sheet } = $props();

  const t = $derived(sheetText[screen.lang]);
</script>

{#snippet offer(key: 'hitPoints' | 'initiative', held: number)}
  {const value = $derived(view.offered?.[key])}
  {#if value !== undefined && value !== held}
    <button
      type="button"
      class="chip"
      title={t.offeredHint}
      onclick={() => act('sheet.set', { ...on, path: [key], value })}
    >
      {t.offered(value)}
    </button>
  {/if}
{/snippet}

<div class={['tiles', sheet.game]}>
  {#each view.character.scores as { id, name, total } (id)}
    <div class="tile">
      <span class="small dim clip">{name[screen.lang]}</span>
      <SavedNumber
        label={name[screen.lang]}
        value={sheet.scores[id]}
        step={5}
        empty={toDefault}
        to={onSheet(on, 'scores', id)}
      />
      <!-- Tab goes from score to score, to copy a paper sheet. The keyboard rolls them from the Table. -->
      <RollButton {on} name={name[screen.lang]} target={total} request={{ score: id }} tabindex={-1} />
    </div>
  {/each}
</div>

<div class={['tiles gauges', sheet.game]}>
  {#each view.character.tracks as track (track.id)}
    {const name = $derived(track.name[screen.lang])}
    <div class="tile">
      <span class="small dim clip">{name}</span>
      <SavedNumber
        label={t.left(name)}
        value={track.current}
        to={slot('sheet.setHealth', { ...on, track: track.id }, 'current')}
        empty={{ value: track.max }}
      />
      <span class="dim">/</span>
      {#if track.id === generalTrack}
        <SavedNumber
          label={t.most(name)}
          value={track.max}
          empty={toDefault}
          to={onSheet(on, sheet.game === 'sigil' ? 'hitPoints' : 'generalHealth')}
        />
      {:else}
        <span class="figure">{track.max}</span>
      {/if}
      {@render offer('hitPoints', track.max)}
    </div>
  {/each}
  {#if sheet.game === 'sigil'}
    <div class="tile">
      <span class="small dim clip">{t.bones}</span>
      <SavedNumber label={t.left(t.bones)} value={sheet.bones} empty={toDefault} to={onSheet(on, 'bones')} />
      <span class="dim">/</span>
      <SavedNumber
        label={t.most(t.bones)}
        value={sheet.maxBones}
        empty={toDefault}
        to={onSheet(on, 'maxBones')}
      />
    </div>
    <div class="tile">
      <span class="small dim clip">{t.initiativeDice}</span>
      <SavedNumber
        label={t.initiativeDice}
        value={sheet.initiative}
        empty={toDefault}
        to={onSheet(on, 'initiative')}
      />
      {@render offer('initiative', sheet.initiative)}
    </div>
    <div class="tile">
      <span class="small dim clip">{t.resistance}</span>
      <SavedNumber
        label={t.resistance}
        value={sheet.resistance}
        empty={toDefault}
        to={onSheet(on, 'resistance')}
      />
    </div>
  {/if}
</div>

{#if view.character.kind !== 'player'}
  {#if sheet.game === 'sum'}
    <SavedCheck label={t.extra} checked={sheet.extra} to={onSheet(on, 'extra')} />
  {:else}
    <label class="row small">
      <SavedNumber
        label={t.minor}
        value={sheet.minor ?? undefined}
        step={5}
        empty={toDefault}
        to={onSheet(on, 'minor')}
      />
      {t.minor}<span class="dim">{t.minorHint}</span>
    </label>
  {/if}
{/if}

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
  }

  .sigil {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  .tile {
    display: flex;
    flex-wrap: wrap;
    place-content: start;
    align-items: center;
    gap: 2px 3px;
    padding: 4px 2px 6px 6px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .tile > :first-child {
    width: 100%;
  }

  .tile :global(input) {
    font-weight: 650;
  }

  .chip {
    min-height: 24px;
  }
</style>
