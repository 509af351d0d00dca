<script lang="ts">
  import { combatFocuses } from '@shared/rules/games';
  import type { SigilSheet } from '@shared/rules/sheets';
  import type { SheetProps } from '../../app/game-parts';
  import { screen } from '../../app/screen.svelte';
  import { onSheet, toDefault } from '../../roster/sheet/editing';
  import Figures from '../../roster/sheet/Figures.svelte';
  import LineFigure from '../../roster/sheet/LineFigure.svelte';
  import NamedLines from '../../roster/sheet/NamedLines.svelte';
  import Offer from '../../roster/sheet/Offer.svelte';
  import OfWorld from '../../roster/sheet/OfWorld.svelte';
  import Possessions from '../../roster/sheet/Possessions.svelte';
  import Tile from '../../roster/sheet/Tile.svelte';
  import { sheetText } from '../../roster/sheet/words';
  import Field from '../../ui/Field.svelte';
  import SavedChoice from '../../ui/saved/SavedChoice.svelte';
  import SavedNumber from '../../ui/saved/SavedNumber.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';

  let { on, view, sheet, homeId, children }: SheetProps<SigilSheet> = $props();

  const t = $derived(sheetText[screen.lang]);
  const texts = ['casting', 'drive', 'background', 'oddity', 'perks'] as const;
  const focuses = $derived(
    Object.entries(combatFocuses).map(([value, name]) => ({ value, label: name[screen.lang] })),
  );
</script>

{#snippet figure(label: string, key: 'bones' | 'maxBones' | 'initiative' | 'resistance')}
  <SavedNumber {label} value={sheet[key]} empty={toDefault} to={onSheet(on, key)} />
{/snippet}

<Figures {on} {view} {sheet} columns={4}>
  <Tile name={t.bones}>
    {@render figure(t.left(t.bones), 'bones')}
    <span class="dim">/</span>
    {@render figure(t.most(t.bones), 'maxBones')}
  </Tile>
  <Tile name={t.initiativeDice}>
    {@render figure(t.initiativeDice, 'initiative')}
    <Offer {on} {view} field="initiative" held={sheet.initiative} />
  </Tile>
  <Tile name={t.resistance}>{@render figure(t.resistance, 'resistance')}</Tile>
</Figures>

{#if view.character.kind !== 'player'}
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

{@render children()}

<NamedLines {on} list="weapons" lines={sheet.weapons}>
  {#snippet rest(item, index)}
    {const { name, focus, damage } = $derived(item)}
    <SavedChoice
      label={t.of(t.focus, name)}
      value={focus as string}
      options={focuses}
      to={onSheet(on, 'weapons', index, 'focus')}
    />
    <span class="damage">
      <SavedText
        aria-label={t.of(t.damage, name)}
        placeholder="2D+1"
        value={damage}
        to={onSheet(on, 'weapons', index, 'damage')}
      />
    </span>
    <OfWorld {on} path={['weapons', index]} {item} {homeId} />
  {/snippet}
</NamedLines>

<Possessions {on} {sheet} {homeId}>
  {#snippet powerFields({ name, cost }, index)}
    <LineFigure {on} path={['powers', index, 'cost']} title={t.cost} {name} value={cost} />
  {/snippet}
</Possessions>

{#each texts as key (key)}
  <Field label={t.texts[key]}>
    <SavedText multiline={key !== 'casting'} value={sheet[key]} to={onSheet(on, key)} />
  </Field>
{/each}

<style>
  .damage {
    display: contents;
  }

  .damage :global(input) {
    width: 4.75rem;
    text-align: center;
  }
</style>
