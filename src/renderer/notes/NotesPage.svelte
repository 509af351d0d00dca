<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import Pin from '~icons/pin.svelte';
  import Search from '~icons/search.svelte';
  import type { NoteSummary } from '@shared/campaign/notes';
  import { joined } from '@shared/journal/description';
  import { matches } from '@shared/language/text';
  import { provideActions } from '../app/actions.svelte';
  import { openDialog } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { hrefOf, route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { openSearch } from '../search/actions';
  import Empty from '../ui/Empty.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Key from '../ui/Key.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import Backlinks from './Backlinks.svelte';
  import { createNote } from './create';
  import NoteCard from './NoteCard.svelte';
  import { notesText, noteTitle, ownerTitle } from './words';

  const t = $derived(notesText[screen.lang]);
  const notes = live('notes.list');

  let field: HTMLInputElement;
  let list = $state<VListHandle>();
  let filter = $state('');
  let heldId = $state<number>();

  const placeOf = (note: NoteSummary): string => ownerTitle(note.owner, note.ownerName, screen.lang);
  const all = $derived(notes.current ?? []);
  const shown = $derived(
    all.filter((note) => matches(`${note.title} ${placeOf(note)} ${note.opening}`, filter)),
  );
  const withId = (sought: number | undefined): NoteSummary | undefined => all.find(({ id }) => id === sought);
  const chosen = $derived(withId(Number(route.rest[0])) ?? withId(heldId) ?? shown[0]);
  const opened = live('note.get', () => (chosen ? { id: chosen.id } : null));

  provideActions(() => [
    {
      id: 'notes.filter',
      label: t.filter,
      group: t.notes,
      page: 'notes',
      keys: ['/'],
      run: () => field.focus(),
    },
    {
      id: 'notes.next',
      label: t.next,
      group: t.notes,
      page: 'notes',
      keys: ['ArrowDown'],
      run: () => step(1),
    },
    {
      id: 'notes.previous',
      label: t.previous,
      group: t.notes,
      page: 'notes',
      keys: ['ArrowUp'],
      run: () => step(-1),
    },
  ]);

  function hold(): void {
    heldId = opened.current?.note.id;
  }

  function step(by: number): void {
    const index = shown.findIndex(({ id }) => id === chosen?.id) + by;
    const next = shown[index];
    if (!next) return;
    route.go('notes', next.id);
    list?.scrollToIndex(index, { align: 'nearest' });
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    step(move);
  }
</script>

<div class="page">
  <Leaf title={t.notes}>
    {#snippet tools()}
      <IconButton icon={Search} label={t.searchInside} onclick={() => openSearch(filter)} />
      <button type="button" class="button" onclick={() => createNote({}, true)}>{t.add}</button>
    {/snippet}
    <input
      bind:this={field}
      bind:value={filter}
      aria-label={t.filter}
      placeholder={t.filter}
      autocomplete="off"
      oninput={() => (heldId = undefined)}
      {onkeydown}
    />
    {#if shown.length > 0}
      <div class="list">
        <VList bind:this={list} data={shown} getKey={({ id }) => id}>
          {#snippet children(note)}
            <a class="side-link" href={hrefOf('notes', note.id)} aria-current={note.id === chosen?.id}>
              <span class="row">
                <span class="grow clip">{noteTitle(note, screen.lang)}</span>
                {#if note.pinned}<Pin size={13} label={t.pinned} />{/if}
                {#if note.secret}<span class="small secret">{t.gmOnly}</span>{/if}
              </span>
              <span class="small dim clip">{joined([placeOf(note), note.title && note.opening])}</span>
            </a>
          {/snippet}
        </VList>
      </div>
    {:else if all.length > 0}
      <Empty text={t.noMatch}>
        <button type="button" class="button" onclick={() => openSearch(filter)}>{t.searchInside}</button>
      </Empty>
    {/if}
  </Leaf>

  <!-- Once the GM is in a note, neither the filter nor the order of the list may choose another. -->
  <div class="desk" onfocusin={hold}>
    {#if chosen && opened.current}
      {const { note, backlinks } = $derived(opened.current)}
      <div class="stack paper">
        <div class="row small">
          <span class="dim">{t.filedUnder}</span>
          <button
            type="button"
            class="button"
            title={t.move}
            onclick={() => openDialog(import('./MoveNote.svelte'), { id: note.id })}
          >
            <span class="clip">{placeOf(chosen)}</span>
          </button>
        </div>
        {#key note.id}<NoteCard {note} />{/key}
        <Backlinks notes={backlinks} />
      </div>
    {:else if notes.current && !chosen}
      <Empty text={all.length > 0 ? t.choose : t.empty}>
        <button type="button" class="button primary" onclick={() => createNote({}, true)}>
          {t.create}<Key chord="c" />
        </button>
      </Empty>
    {/if}
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(260px, 24vw, 380px) minmax(0, 1fr);
    gap: var(--gap);
  }

  .list {
    flex: 1;
    min-height: 0;
    margin: 8px -6px 0;
  }

  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .desk {
    display: flex;
    padding: 14px 24px;
    overflow-y: auto;
    border-radius: var(--radius-leaf);
    background: var(--leaf);
  }

  .paper {
    --note-title: 1.75rem;
    --writing-height: 45vh;
    gap: 14px;
    width: min(48rem, 100%);
    height: fit-content;
    margin-inline: auto;
  }

  .paper .button {
    max-width: 70%;
  }
</style>
