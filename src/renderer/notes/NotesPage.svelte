<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import FolderTree from '~icons/folder-tree.svelte';
  import Hash from '~icons/hash.svelte';
  import Search from '~icons/search.svelte';
  import type { OutlineNote } from '@shared/campaign/notes';
  import { isPageKind } from '@shared/campaign/places';
  import { matches } from '@shared/language/text';
  import { provideActions, runActionNamed, type Action } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { openDialog } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { hrefOf, route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Relations from '../places/Relations.svelte';
  import { openSearch } from '../search/actions';
  import Empty from '../ui/Empty.svelte';
  import { releaseFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Key from '../ui/Key.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import Menu from '../ui/Menu.svelte';
  import Backlinks from './Backlinks.svelte';
  import { createNote } from './create';
  import { loadEditor } from './editor/load.svelte';
  import { filter } from './filter.svelte';
  import NoteCard from './NoteCard.svelte';
  import NoteTree from './tree/NoteTree.svelte';
  import { Outline, type Move } from './tree/outline';
  import TagChips from './tree/TagChips.svelte';
  import { unfoldedNotes } from './tree/unfolded';
  import { notesText, noteTitle, ownerTitle } from './words';

  type PageAction = Omit<Action, 'group' | 'page'>;

  const t = $derived(notesText[screen.lang]);
  const mostNestedShown = 40;
  const moveKeys: Record<Move, string> = {
    up: 'alt+ArrowUp',
    down: 'alt+ArrowDown',
    in: 'alt+ArrowRight',
    out: 'alt+ArrowLeft',
  };

  // The outline holds no text, so that saving one asks for none of it again.
  const notes = live('notes.outline');
  const outline = $derived(new Outline(notes.current ?? []));
  const untitledIds = $derived(outline.notes.flatMap(({ id, title }) => (title ? [] : id)));
  const untitled = live('notes.summaries', () => (untitledIds.length > 0 ? { ids: untitledIds } : null));
  const openings = $derived(new Map(untitled.current?.map(({ id, opening }) => [id, opening])));
  const tagged = live('notes.tagged', () => (filter.tag ? { tag: filter.tag } : null));
  const unfolded = unfoldedNotes();

  let field: HTMLInputElement;
  let desk: HTMLElement;
  let chips = $state<TagChips>();
  let heldId = $state<number>();

  const titleOf = ({ id, title }: OutlineNote): string =>
    noteTitle({ title, opening: openings.get(id) ?? '' }, screen.lang);
  const placeOf = (note: OutlineNote): string => ownerTitle(note.owner, note.ownerName, screen.lang);
  const words = $derived(filter.typed.startsWith('#') ? '' : filter.typed.trim());
  const flat = $derived(Boolean(words || filter.tag));
  const lines = $derived.by(() => {
    if (!flat) return outline.lines((id) => unfolded.has(id));
    const ids = new Set(tagged.current);
    return outline
      .lines(() => true)
      .filter(
        ({ note }) =>
          (!filter.tag || ids.has(note.id)) && matches(`${titleOf(note)} ${placeOf(note)}`, words),
      )
      .map(({ note }) => ({ note, depth: 0 }));
  });
  const chosen = $derived(outline.get(Number(route.rest[0])) ?? outline.get(heldId) ?? lines[0]?.note);
  const opened = live('note.get', () => (chosen ? { id: chosen.id } : null));

  // A note is brought into view when it is chosen or moved. The GM may then fold it away.
  const way = $derived(chosen ? [...outline.above(chosen), chosen].map(({ id }) => id).join() : '');
  const named = $derived(Boolean(route.rest[0]));
  $effect(() => {
    const ids = named ? way.split(',').slice(0, -1) : [];
    untrack(() => ids.forEach((id) => unfolded.add(Number(id))));
  });

  const openedId = $derived(opened.current?.note.id);
  $effect(() => {
    if (openedId) desk.scrollTop = 0;
  });

  void loadEditor();
  onDestroy(() => Object.assign(filter, { typed: '', tag: '' }));

  function arranging(): PageAction[] {
    const note = chosen;
    const moves = (Object.keys(moveKeys) as Move[]).map((move) => {
      const place = note && outline.after(move, note);
      const run = async (): Promise<void> => {
        if (!note || !place) return;
        route.go('notes', note.id);
        await act('note.move', { id: note.id, ...place });
      };
      return { id: `note.move.${move}`, label: t.moves[move], keys: [moveKeys[move]], disabled: !note, run };
    });
    const run = (): unknown => createNote({ parentId: note?.id }, true);
    return [
      { id: 'note.createInside', label: t.createInside, keys: ['shift+c'], disabled: !note, run },
      ...moves,
    ];
  }

  provideActions(() =>
    [
      { id: 'notes.filter', label: t.filter, keys: ['/'], run: () => field.focus() },
      { id: 'notes.tags', label: t.tags, keys: ['#'], run: offerTags },
      { id: 'notes.next', label: t.next, keys: ['ArrowDown'], run: () => step(1) },
      { id: 'notes.previous', label: t.previous, keys: ['ArrowUp'], run: () => step(-1) },
      {
        id: 'notes.unfold',
        label: t.unfold,
        keys: ['ArrowRight'],
        run: () => chosen && unfolded.add(chosen.id),
      },
      { id: 'notes.fold', label: t.fold, keys: ['ArrowLeft'], run: fold },
      ...arranging(),
    ].map((action) => ({ ...action, group: t.notes, page: 'notes' })),
  );

  function hold(): void {
    heldId = openedId;
  }

  function step(by: number): void {
    const next = lines[lines.findIndex(({ note }) => note.id === chosen?.id) + by];
    if (next) route.go('notes', next.note.id);
  }

  /** With nothing left to fold, goes to the note above. */
  function fold(): void {
    if (!chosen || (unfolded.delete(chosen.id) && outline.inside(chosen.id).length > 0)) return;
    if (chosen.parentId) route.go('notes', chosen.parentId);
  }

  function offerTags(): void {
    filter.typed = filter.typed.startsWith('#') ? '' : '#';
    field.focus();
  }

  function chooseTag(tag: string): void {
    Object.assign(filter, { typed: '', tag });
    heldId = undefined;
    field.focus();
  }

  /** The note in view if the filter found it, or else the first that it found. */
  function openFound(): void {
    const found = lines.find(({ note }) => note.id === chosen?.id) ?? lines[0];
    if (!found) return;
    route.go('notes', found.note.id);
    releaseFocus();
  }

  function leaveFilter(): void {
    hold();
    filter.typed = '';
    releaseFocus();
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) step(move);
    else if (event.key === 'Enter' && filter.typed.startsWith('#')) chips?.chooseFirst();
    else if (event.key === 'Enter') openFound();
    else if (event.key === 'Escape') leaveFilter();
    else if (event.key === 'Backspace' && !filter.typed) chooseTag('');
    else return;
    event.preventDefault();
  }
</script>

<div class="page">
  <Leaf title={t.notes}>
    {#snippet tools()}
      <IconButton icon={Hash} label={t.tags} onclick={offerTags} />
      <IconButton icon={Search} label={t.searchInside} onclick={() => openSearch(words)} />
      <button type="button" class="button" onclick={() => createNote({}, true)}>{t.add}</button>
    {/snippet}
    <input
      bind:this={field}
      bind:value={filter.typed}
      aria-label={t.filter}
      placeholder={t.filterHint}
      autocomplete="off"
      oninput={() => (heldId = undefined)}
      {onkeydown}
    />
    <TagChips bind:this={chips} onchoose={chooseTag} />
    {#if lines.length > 0}
      <NoteTree {outline} {lines} {flat} {titleOf} chosenId={chosen?.id} />
    {:else if outline.notes.length > 0}
      <Empty text={t.noMatch}>
        <button type="button" class="button" onclick={() => openSearch(words)}>{t.searchInside}</button>
      </Empty>
    {/if}
  </Leaf>

  <!-- Once the GM is in a note, neither the filter nor the order of the list may choose another. -->
  <div bind:this={desk} class="desk" onfocusin={hold}>
    {#if chosen && opened.current}
      {const { note, backlinks } = $derived(opened.current)}
      {const nested = $derived(outline.inside(note.id))}
      <div class={['stack paper', { folder: nested.length > 0 }]}>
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
          {#each outline.above(chosen).slice(-3) as above (above.id)}
            <span class="dim" aria-hidden="true">›</span>
            <a class="above clip" href={hrefOf('notes', above.id)}>{titleOf(above)}</a>
          {/each}
          <span class="grow"></span>
          <Menu label={t.arrange} items={arranging}><FolderTree size={16} /></Menu>
        </div>
        {#key note.id}<NoteCard {note} />{/key}
        {#if nested.length > 0}
          <div class="row wrap" role="group" aria-label={t.nested}>
            <span class="small dim">{t.nested}</span>
            {#each nested.slice(0, mostNestedShown) as one (one.id)}
              <a class="chip dim" href={hrefOf('notes', one.id)}><span class="clip">{titleOf(one)}</span></a>
            {/each}
            {#if nested.length > mostNestedShown}<span class="small dim">
                +{nested.length - mostNestedShown}
              </span>{/if}
          </div>
        {/if}
        {#if !isPageKind(note.kind)}<Relations
            of={{ kind: 'note', id: note.id }}
            worldId={note.worldId}
            quiet
          />{/if}
        <Backlinks notes={backlinks} />
      </div>
    {:else if notes.current && !chosen}
      <Empty text={outline.notes.length > 0 ? t.choose : t.empty}>
        <button type="button" class="button primary" onclick={() => createNote({}, true)}>
          {t.create}<Key chord="c" />
        </button>
        {#if outline.notes.length === 0}
          <button type="button" class="button" onclick={() => runActionNamed('import.folder')}>
            {t.bringIn}
          </button>
        {/if}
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
    --toolbar-top: -14px;
    gap: 14px;
    width: min(48rem, 100%);
    height: fit-content;
    margin-inline: auto;
  }

  /* What it holds matters more than room to write. */
  .folder {
    --writing-height: 3rem;
  }

  .paper .button {
    max-width: 40%;
  }

  .above {
    max-width: 12rem;
    color: var(--dim);
    text-decoration: none;
  }

  .above:hover {
    color: var(--ink);
  }

  .chip {
    max-width: 16rem;
    min-height: 24px;
  }
</style>
