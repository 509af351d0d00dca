<script lang="ts">
  import RefreshCw from '~icons/refresh-cw.svelte';
  import Lock from '~icons/lock.svelte';
  import LockOpen from '~icons/lock-open.svelte';
  import { pieceFields, standingOf, type PieceField } from '@shared/campaign/invention';
  import { strengthNames, type Strength } from '@shared/campaign/roster';
  import { joined } from '@shared/journal/description';
  import { act } from '../app/call';
  import { slot, type Slot } from '../app/drafts/slots';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import SavedNumber from '../ui/saved/SavedNumber.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { nameOf, type Draft, type DraftPiece } from './draft';
  import { inventionText } from './words';

  let { draft, piece }: { draft: Draft; piece: DraftPiece } = $props();

  const t = $derived(inventionText[screen.lang]);
  const { key, kind, number, words, locked } = $derived(piece);
  const at = $derived({ id: draft.id, key });
  const alone = $derived(draft.pieces.filter((one) => one.kind === kind).length === 1);
  const what = $derived(alone ? t.kinds[kind] : `${t.kinds[kind]} ${number}`);

  function labelOf(field: PieceField): string {
    const [, part, faction] = /^(goal|outcome)(\d)/.exec(field) ?? [];
    if (part) return part === 'goal' ? t.wants(nameOf(draft, 'faction', Number(faction))) : t.outcome;
    return kind === 'conflict' && field === 'name' ? t.stake : t.fields[field as keyof typeof t.fields];
  }

  /** A name, a role and a text need no label. */
  function isLabelled(field: PieceField): boolean {
    return field !== 'text' && field !== 'role' && (field !== 'name' || kind === 'conflict');
  }

  const aside = $derived.by(() => {
    if (kind === 'foe') return strengthNames[words.strength as Strength][screen.lang];
    if (kind === 'premise') return t.readThere;
    if (kind !== 'person') return piece.score?.[screen.lang] ?? '';
    const { leads, at: place } = standingOf(number);
    // A faction that the GM made may have its leader.
    const faction = draft.pieces.find((one) => one.kind === 'faction' && one.number === leads);
    return joined([
      faction !== undefined && (faction.existing ? t.joins : t.leads)(faction.words.name ?? ''),
      t.at(nameOf(draft, 'place', place)),
    ]);
  });

  function slotOf(field: PieceField): Slot<string | number> {
    return slot('invention.rewrite', { ...at, field }, 'value');
  }
</script>

<div class={['piece', kind, { locked }]} role="group" aria-label={what}>
  {#if kind === 'session'}<span class="number figure dim">{number}</span>{/if}
  <div class="grow fields">
    {#each pieceFields[kind] as field (field)}
      {const label = $derived(labelOf(field))}
      <div class={['field', field.replace(/\d$/, ''), { labelled: isLabelled(field) }]}>
        {#if isLabelled(field)}<span class="small dim label">{label}</span>{/if}
        {#if kind === 'skill' && field === 'price'}
          <span class="row small dim">
            <SavedNumber {label} value={Number(words.price)} to={slotOf(field)} />{t.aLevel}
          </span>
        {:else}
          <SavedText
            multiline
            class="in-place"
            aria-label={label}
            value={words[field] ?? ''}
            to={slotOf(field)}
          />
        {/if}
      </div>
    {/each}
    {#if aside}<p class="small dim aside">{aside}</p>{/if}
  </div>
  <div class="tools">
    <IconButton
      icon={RefreshCw}
      label={t.redraw(what)}
      disabled={locked}
      data-repeats
      onclick={() => act('invention.redraw', at)}
    />
    <IconButton
      icon={locked ? Lock : LockOpen}
      label={t.lock(what)}
      aria-pressed={locked}
      onclick={() => act('invention.lock', { ...at, locked: !locked })}
    />
  </div>
</div>

<style>
  .piece {
    display: flex;
    gap: 2px;
    min-width: 0;
    padding: 4px;
    border-radius: var(--radius);
  }

  .piece:is(.faction, .place, .person, .foe, .skill) {
    position: relative;
    padding: 6px;
    background: var(--raised);
  }

  .number {
    width: 1.4rem;
    padding-top: 5px;
    text-align: right;
  }

  .tools {
    display: flex;
    align-self: start;
  }

  .piece:is(.faction, .place, .person, .foe, .skill) .tools {
    position: absolute;
    top: 4px;
    right: 4px;
  }

  .piece:is(.faction, .place, .person, .foe, .skill) .name {
    margin-right: 56px;
  }

  .tools :global([aria-pressed='true']) {
    border-color: transparent;
    color: var(--ink);
  }

  .field {
    display: grid;
  }

  .labelled {
    grid-template-columns: 3.6rem minmax(0, 1fr);
    align-items: baseline;
  }

  .labelled:is(.means, .trouble) {
    grid-template-columns: minmax(0, 1fr);
    margin-top: 4px;
  }

  /* The labels' column is as wide as the longest, in either language. */
  :is(.person, .foe) .fields {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    align-content: start;
  }

  :is(.person, .foe) .fields > * {
    grid-column: 1 / -1;
  }

  :is(.person, .foe) .labelled {
    grid-template-columns: subgrid;
  }

  .conflict .labelled {
    grid-template-columns: minmax(8rem, 28%) minmax(0, 1fr);
  }

  .goal {
    margin-top: 6px;
  }

  .goal .label {
    color: var(--ink);
  }

  .goal .label::first-letter {
    text-transform: uppercase;
  }

  .label,
  .aside {
    padding-left: 6px;
  }

  .aside {
    margin-block: 2px;
  }

  .field :global(textarea) {
    min-height: 0;
    padding: 1px 5px;
    font: 1rem / 1.3 var(--serif);
  }

  .name:not(.labelled) :global(textarea) {
    font-size: 1.125rem;
    font-weight: 600;
  }

  .world .name :global(textarea) {
    font-size: 2.25rem;
    line-height: 1.1;
  }

  .premise :global(textarea) {
    font-size: 1.1875rem;
  }

  :is(.arrival, .role) :global(textarea) {
    font-style: italic;
  }

  .gear .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7.5rem;
    align-items: baseline;
  }

  .gear .labelled {
    grid-template-columns: 2.6rem minmax(0, 1fr);
  }

  .gear .name:not(.labelled) :global(textarea) {
    font: 1rem / 1.3 var(--serif);
  }
</style>
