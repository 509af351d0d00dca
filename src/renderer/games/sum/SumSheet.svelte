<script lang="ts">
  import type { SheetPath } from '@shared/campaign/roster';
  import { joined } from '@shared/journal/description';
  import { signed } from '@shared/language/format';
  import { shareNames, shares, type Share } from '@shared/rules/games';
  import type { SumSheet } from '@shared/rules/sheets';
  import type { SheetProps } from '../../app/game-parts';
  import { screen } from '../../app/screen.svelte';
  import { onSheet } from '../../roster/sheet/editing';
  import Figures from '../../roster/sheet/Figures.svelte';
  import LineFigure from '../../roster/sheet/LineFigure.svelte';
  import NamedLines from '../../roster/sheet/NamedLines.svelte';
  import OfWorld from '../../roster/sheet/OfWorld.svelte';
  import Possessions from '../../roster/sheet/Possessions.svelte';
  import { sheetText } from '../../roster/sheet/words';
  import SavedCheck from '../../ui/saved/SavedCheck.svelte';
  import SavedChoice from '../../ui/saved/SavedChoice.svelte';

  let { on, view, sheet, homeId, children }: SheetProps<SumSheet> = $props();

  const t = $derived(sheetText[screen.lang]);
  const aptitudes = $derived(
    screen.setting.sum.scores.map(({ id, name }) => ({ value: id, label: name[screen.lang] })),
  );
  const reaches = $derived(Object.entries(t.reaches).map(([value, label]) => ({ value, label })));
</script>

{#snippet bonuses(path: SheetPath, name: string, dice: Partial<Record<Share, number>>, initiative?: number)}
  {const given = $derived(
    shares.map((share) => !!dice[share] && `${shareNames[share][screen.lang]} ${signed(dice[share])}`),
  )}
  <details>
    <summary class="small dim">
      {joined([...given, !!initiative && `${t.initiative} ${signed(initiative)}`]) || t.bonuses}
    </summary>
    <div class="row wrap">
      {#each shares as share (share)}
        <LineFigure
          {on}
          path={[...path, 'dice', share]}
          title={shareNames[share][screen.lang]}
          {name}
          value={dice[share]}
          signed
        />
      {/each}
      {#if initiative !== undefined}
        <LineFigure
          {on}
          path={[...path, 'initiative']}
          title={t.initiative}
          {name}
          value={initiative}
          signed
        />
      {/if}
    </div>
  </details>
{/snippet}

<Figures {on} {view} {sheet} columns={3} />

{#if view.character.kind !== 'player'}
  <SavedCheck label={t.extra} checked={sheet.extra} to={onSheet(on, 'extra')} />
{/if}

{@render children()}

<NamedLines {on} list="talents" lines={sheet.talents}>
  {#snippet rest({ name, score, bonus }, index)}
    <SavedChoice
      label={t.of(t.aptitude, name)}
      value={score}
      options={aptitudes}
      to={onSheet(on, 'talents', index, 'score')}
    />
    <LineFigure {on} path={['talents', index, 'bonus']} title={t.bonus} {name} value={bonus} signed />
  {/snippet}
</NamedLines>

<NamedLines {on} list="weapons" lines={sheet.weapons}>
  {#snippet rest(item, index)}
    {const { name, reach, power, dice, initiative } = $derived(item)}
    <SavedChoice
      label={t.of(t.reach, name)}
      value={reach as string}
      options={reaches}
      to={onSheet(on, 'weapons', index, 'reach')}
    />
    <LineFigure {on} path={['weapons', index, 'power']} title={t.power} {name} value={power} />
    <OfWorld {on} path={['weapons', index]} {item} {homeId} />
    {@render bonuses(['weapons', index], name, dice, initiative)}
  {/snippet}
</NamedLines>

<Possessions {on} {sheet} {homeId}>
  {#snippet armourFields(name, index)}
    {@render bonuses(['armour', index], name, sheet.armour[index]?.dice ?? {})}
  {/snippet}
</Possessions>

<style>
  details {
    width: 100%;
  }

  summary {
    width: fit-content;
    padding: 4px 0;
    cursor: pointer;
  }
</style>
