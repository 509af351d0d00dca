<script lang="ts">
  import type { Snippet } from 'svelte';
  import { itemText } from '@shared/campaign/belongings';
  import { joined } from '@shared/journal/description';
  import type { Sheet } from '@shared/rules/sheets';
  import { screen } from '../../app/screen.svelte';
  import { openBelongings } from '../../belongings/actions';
  import { belongingsText } from '../../belongings/words';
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

  /** The lists that every game's sheet has: armour, powers, gear and the purse. */
  let { on, sheet, homeId, armourFields, powerFields }: Props = $props();

  const t = $derived(sheetText[screen.lang]);
  const words = $derived(belongingsText[screen.lang]);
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
  {#snippet rest(item, index)}
    <LineFigure
      {on}
      path={['gear', index, 'quantity']}
      title={words.quantity}
      name={item.name}
      value={item.quantity}
    />
    <OfWorld {on} path={['gear', index]} {item} {homeId} />
    <div class="stack effect">
      <SavedText
        multiline
        class="small in-place"
        aria-label={t.of(words.description, item.name)}
        placeholder={words.description}
        value={item.description}
        to={onSheet(on, 'gear', index, 'description')}
      />
    </div>
  {/snippet}
</NamedLines>

<div class="row purse" role="group" aria-label={words.purse}>
  <h3 class="eyebrow">{words.purse}</h3>
  <span class="grow">{joined(sheet.purse.map((coins) => itemText('purse', coins)))}</span>
  <button type="button" class="button" onclick={() => openBelongings(on.id)}>{words.open}</button>
</div>

<style>
  .effect {
    width: 100%;
  }

  .purse {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
</style>
