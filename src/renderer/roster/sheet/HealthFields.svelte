<script lang="ts">
  import type { Track } from '@shared/campaign/characters';
  import { generalTrack } from '@shared/rules/games';
  import { gameTraits } from '@shared/rules/traits';
  import { drafts } from '../../app/drafts/drafts';
  import { slot } from '../../app/drafts/slots';
  import { screen } from '../../app/screen.svelte';
  import SavedNumber from '../../ui/saved/SavedNumber.svelte';
  import { onSheet, toDefault, type SheetKey } from './editing';
  import { sheetText } from './words';

  let { on, track }: { on: SheetKey; track: Track } = $props();

  const t = $derived(sheetText[screen.lang]);
  const name = $derived(track.name[screen.lang]);

  // “34, Tab, 36” is one statement: the 34 goes again with the 36, which the old maximum may have refused.
  let typedLeft = $state<number>();
  const left = $derived(slot('sheet.setHealth', { ...on, track: track.id }, 'current'));
  const most = $derived(onSheet(on, gameTraits[on.game].healthField));
  /** Shown while it waits in the maximum's draft. */
  const carried = $derived(drafts.get(most.key) && typedLeft);

  function takeOverLeft(typed: number | undefined): void {
    const draft = drafts.get(left.key);
    if (draft && typed !== undefined && typedLeft !== undefined) drafts.discard(draft.id);
  }

  function onfocusout({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: HTMLElement }): void {
    // A field also blurs as it is removed, in the middle of a redraw, when no state may change.
    if (!currentTarget.contains(relatedTarget as Node | null)) queueMicrotask(() => (typedLeft = undefined));
  }
</script>

<div {onfocusout}>
  <SavedNumber
    label={t.left(name)}
    value={carried ?? track.current}
    to={left}
    empty={{ value: track.max }}
    ontype={(typed) => (typedLeft = typed)}
  />
  <span class="dim">/</span>
  {#if track.id === generalTrack}
    <SavedNumber
      label={t.most(name)}
      value={track.max}
      empty={toDefault}
      whole={typedLeft !== undefined}
      to={{ ...most, input: (max) => ({ ...most.input(max), current: typedLeft }) }}
      ontype={takeOverLeft}
    />
  {:else}
    <span class="figure">{track.max}</span>
  {/if}
</div>

<style>
  div {
    display: contents;
  }
</style>
