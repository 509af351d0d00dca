<script lang="ts">
  import Anchor from '~icons/anchor.svelte';
  import type { SheetList, SheetPath } from '@shared/campaign/roster';
  import { joined } from '@shared/journal/description';
  import { signed } from '@shared/language/format';
  import { combatFocuses, shareNames, shares, type Share } from '@shared/rules/games';
  import type { Sheet } from '@shared/rules/sheets';
  import { act } from '../../app/call';
  import { screen } from '../../app/screen.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import SavedChoice from '../../ui/saved/SavedChoice.svelte';
  import SavedNumber from '../../ui/saved/SavedNumber.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import { onSheet, toDefault, type SheetKey } from './editing';
  import Lines from './Lines.svelte';
  import { sheetText } from './words';

  /** The lists of named things on a sheet: talents, weapons, armour, powers and gear. */
  let { on, sheet, homeId }: { on: SheetKey; sheet: Sheet; homeId: number } = $props();

  const t = $derived(sheetText[screen.lang]);
  const nameOf = ({ name }: { name: string }): string => name;

  const aptitudes = $derived(
    screen.setting.sum.scores.map(({ id, name }) => ({ value: id, label: name[screen.lang] })),
  );
  const focuses = $derived(
    Object.entries(combatFocuses).map(([value, name]) => ({ value, label: name[screen.lang] })),
  );
  const reaches = $derived(Object.entries(t.reaches).map(([value, label]) => ({ value, label })));
</script>

{#snippet named(list: SheetList, index: number, name: string)}
  <SavedText
    class="name"
    aria-label={t.of(t.name, name)}
    value={name}
    to={onSheet(on, list, index, 'name')}
  />
{/snippet}

{#snippet figure(title: string, name: string, value: number | undefined, path: SheetPath, withSign = false)}
  <label class="row">
    <span class="small dim">{title}</span>
    <SavedNumber
      label={t.of(title, name)}
      {value}
      signed={withSign}
      empty={toDefault}
      to={onSheet(on, ...path)}
    />
  </label>
{/snippet}

{#snippet ofWorld(list: SheetList, index: number, { name, worldId }: Sheet['gear'][number])}
  <IconButton
    icon={Anchor}
    label={t.of(t.ofWorld, name)}
    aria-pressed={worldId !== null}
    onclick={() =>
      act('sheet.set', {
        ...on,
        path: [list, index, 'worldId'],
        value: worldId ? null : homeId,
      })}
  />
{/snippet}

{#snippet bonuses(
  list: SheetList,
  index: number,
  name: string,
  dice: Partial<Record<Share, number>>,
  initiative?: number,
)}
  {const given = $derived(
    shares.map((share) => !!dice[share] && `${shareNames[share][screen.lang]} ${signed(dice[share])}`),
  )}
  <details>
    <summary class="small dim">
      {joined([...given, !!initiative && `${t.initiative} ${signed(initiative)}`]) || t.bonuses}
    </summary>
    <div class="row wrap">
      {#each shares as share (share)}
        {@render figure(
          shareNames[share][screen.lang],
          name,
          dice[share],
          [list, index, 'dice', share],
          true,
        )}
      {/each}
      {#if initiative !== undefined}
        {@render figure(t.initiative, name, initiative, [list, index, 'initiative'], true)}
      {/if}
    </div>
  </details>
{/snippet}

{#if sheet.game === 'sum'}
  <Lines {on} list="talents" lines={sheet.talents} {nameOf}>
    {#snippet fields({ name, score, bonus }, index)}
      {@render named('talents', index, name)}
      <SavedChoice
        label={t.of(t.aptitude, name)}
        value={score}
        options={aptitudes}
        to={onSheet(on, 'talents', index, 'score')}
      />
      {@render figure(t.bonus, name, bonus, ['talents', index, 'bonus'], true)}
    {/snippet}
  </Lines>
  <Lines {on} list="weapons" lines={sheet.weapons} {nameOf}>
    {#snippet fields(weapon, index)}
      {const { name, reach, power, dice, initiative } = $derived(weapon)}
      {@render named('weapons', index, name)}
      <SavedChoice
        label={t.of(t.reach, name)}
        value={reach as string}
        options={reaches}
        to={onSheet(on, 'weapons', index, 'reach')}
      />
      {@render figure(t.power, name, power, ['weapons', index, 'power'])}
      {@render ofWorld('weapons', index, weapon)}
      {@render bonuses('weapons', index, name, dice, initiative)}
    {/snippet}
  </Lines>
{:else}
  <Lines {on} list="weapons" lines={sheet.weapons} {nameOf}>
    {#snippet fields(weapon, index)}
      {const { name, focus, damage } = $derived(weapon)}
      {@render named('weapons', index, name)}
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
      {@render ofWorld('weapons', index, weapon)}
    {/snippet}
  </Lines>
{/if}

<Lines {on} list="armour" lines={sheet.armour} {nameOf}>
  {#snippet fields(piece, index)}
    {@render named('armour', index, piece.name)}
    {@render figure(t.protection, piece.name, piece.protection, ['armour', index, 'protection'])}
    {@render ofWorld('armour', index, piece)}
    {#if sheet.game === 'sum'}{@render bonuses(
        'armour',
        index,
        piece.name,
        sheet.armour[index]?.dice ?? {},
      )}{/if}
  {/snippet}
</Lines>

<Lines {on} list="powers" lines={sheet.powers} {nameOf}>
  {#snippet fields({ name, cost, text }, index)}
    {@render named('powers', index, name)}
    {#if sheet.game === 'sigil'}{@render figure(t.cost, name, cost, ['powers', index, 'cost'])}{/if}
    <div class="stack effect">
      <SavedText
        multiline
        aria-label={t.of(t.effect, name)}
        placeholder={t.effect}
        value={text}
        to={onSheet(on, 'powers', index, 'text')}
      />
    </div>
  {/snippet}
</Lines>

<Lines {on} list="gear" lines={sheet.gear} {nameOf}>
  {#snippet fields(item, index)}
    {@render named('gear', index, item.name)}
    {@render ofWorld('gear', index, item)}
  {/snippet}
</Lines>

<style>
  details,
  .effect {
    width: 100%;
  }

  summary {
    width: fit-content;
    padding: 4px 0;
    cursor: pointer;
  }

  .damage {
    display: contents;
  }

  .damage :global(input) {
    width: 4.75rem;
    text-align: center;
  }
</style>
