<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Sheet } from '@shared/rules/sheets';
  import { screen } from '../../app/screen.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import { onSheet, type SheetKey } from './editing';
  import LineFigure from './LineFigure.svelte';
  import NamedLines from './NamedLines.svelte';
  import OfWorld from './OfWorld.svelte';
  import { sheetText } from './words';

  interface Props {
    on: SheetKey;
    sheet: Sheet;
    homeId: number;
    /** What its game adds to a piece of armour, and to a power. */
    armourFields?: Snippet<[name: string, index: number]>;
    powerFields?: Snippet<[power: Sheet['powers'][number], index: number]>;
  }

  /** The lists that every game's sheet has: armour, powers and gear. */
  let { on, sheet, homeId, armourFields, powerFields }: Props = $props();

  const t = $derived(sheetText[screen.lang]);
</script>

<NamedLines {on} list="armour" lines={sheet.armour}>
  {#snippet rest(item, index)}
    <LineFigure
      {on}
      path={['armour', index, 'protection']}
      title={t.protection}
      name={item.name}
      value={item.protection}
    />
    <OfWorld {on} path={['armour', index]} {item} {homeId} />
    {@render armourFields?.(item.name, index)}
  {/snippet}
</NamedLines>

<NamedLines {on} list="powers" lines={sheet.powers}>
  {#snippet rest(power, index)}
    {@render powerFields?.(power, index)}
    <div class="stack effect">
      <SavedText
        multiline
        aria-label={t.of(t.effect, power.name)}
        placeholder={t.effect}
        value={power.text}
        to={onSheet(on, 'powers', index, 'text')}
      />
    </div>
  {/snippet}
</NamedLines>

<NamedLines {on} list="gear" lines={sheet.gear}>
  {#snippet rest(item, index)}<OfWorld {on} path={['gear', index]} {item} {homeId} />{/snippet}
</NamedLines>

<style>
  .effect {
    width: 100%;
  }
</style>
