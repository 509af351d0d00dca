<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Sheet } from '@shared/rules/sheets';
  import { screen } from '../../app/screen.svelte';
  import SavedNumber from '../../ui/saved/SavedNumber.svelte';
  import { onSheet, toDefault, type SheetKey, type SheetView } from './editing';
  import HealthFields from './HealthFields.svelte';
  import Offer from './Offer.svelte';
  import RollButton from './RollButton.svelte';
  import Tile from './Tile.svelte';

  interface Props {
    on: SheetKey;
    view: SheetView;
    sheet: Sheet;
    columns: number;
    /** The tiles of what else its game counts. */
    children?: Snippet;
  }

  /** The numbers at the top of a sheet: scores and health. */
  let { on, view, sheet, columns, children }: Props = $props();
</script>

<div class="tiles" style:--columns={columns}>
  {#each view.character.scores as { id, name, total } (id)}
    <Tile name={name[screen.lang]}>
      <SavedNumber
        label={name[screen.lang]}
        value={sheet.scores[id]}
        step={5}
        empty={toDefault}
        to={onSheet(on, 'scores', id)}
      />
      <!-- Tab goes from score to score, to copy a paper sheet. The keyboard rolls them from the Table. -->
      <RollButton {on} name={name[screen.lang]} target={total} request={{ score: id }} tabindex={-1} />
    </Tile>
  {/each}
</div>

<div class="tiles gauges" style:--columns={columns}>
  {#each view.character.tracks as track (track.id)}
    {const name = $derived(track.name[screen.lang])}
    <Tile {name}>
      <HealthFields {on} {track} />
      <Offer {on} {view} field="hitPoints" held={track.max} />
    </Tile>
  {/each}
  {@render children?.()}
</div>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 4px;
  }
</style>
