<script module lang="ts">
  import { later } from '../ui/later';

  const PageFacts = later(() => import('../places/PageFacts.svelte'));
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import Eye from '~icons/eye.svelte';
  import EyeOff from '~icons/eye-off.svelte';
  import Pencil from '~icons/pencil.svelte';
  import Pin from '~icons/pin.svelte';
  import type { NoteView } from '@shared/campaign/notes';
  import { isPageKind } from '@shared/campaign/places';
  import { act } from '../app/call';
  import { deleteAndSay } from '../app/deleting';
  import { drafts } from '../app/drafts/drafts';
  import { slot } from '../app/drafts/slots';
  import { goTo } from '../app/places';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { showToPlayers } from '../display/show';
  import { afterClick, keepFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { becomingItems } from './becoming';
  import { placeClicked } from './editor/clicked';
  import NoteText from './NoteText.svelte';
  import NoteBody from './playing/NoteBody.svelte';
  import { notesText } from './words';

  /** A note as it reads. A click in its text turns it into its Markdown, until the focus leaves. */
  let { note }: { note: NoteView } = $props();

  const t = $derived(notesText[screen.lang]);
  const id = $derived(note.id);

  /** The stored text would pass for what was typed. */
  const refused = $derived(Boolean(drafts.get(slot('note.update', { id }, 'text').key)?.problem));

  let card: HTMLElement;
  let editing = $state(false);

  let writing = $state<NoteText>();

  async function edit(at?: number): Promise<void> {
    editing = true;
    await tick();
    writing?.focus(at);
  }

  /** Going to another window also takes the focus away, and should leave the text open. */
  function onfocusout({ currentTarget: holder }: { currentTarget: HTMLElement }): void {
    if (document.hasFocus()) afterClick(() => (editing = holder.contains(document.activeElement)));
  }

  function ontext(event: MouseEvent): void {
    if (getSelection()?.isCollapsed !== false) void edit(placeClicked(event, note.text));
  }

  async function remove(): Promise<void> {
    const giveBack = keepFocus(card);
    await deleteAndSay('note.delete', { id });
    giveBack();
  }

  function menuItems(): MenuItem[] {
    return [
      ...(route.page === 'notes' ? [] : [{ label: t.open, run: () => goTo('notes', id) }]),
      { label: t.show, disabled: note.secret, run: () => showToPlayers({ kind: 'note', id }) },
      ...becomingItems(note),
      { label: t.delete, group: 'delete', run: remove },
    ];
  }
</script>

<article
  bind:this={card}
  class={{ hidden: note.secret, page: isPageKind(note.kind) }}
  data-note={id}
  aria-label={note.title || t.untitled}
>
  {#if note.kind !== 'note'}<p class="eyebrow">{t.kinds[note.kind]}</p>{/if}
  <div class="row head">
    <div
      class="grow title"
      role="presentation"
      onkeydown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        void edit();
      }}
    >
      <SavedText
        aria-label={t.title}
        placeholder={t.untitled}
        value={note.title}
        to={slot('note.update', { id }, 'title')}
      />
    </div>
    <button
      type="button"
      class={['chip', note.secret ? 'secret' : 'dim']}
      title={note.secret ? t.makePublic : t.makeSecret}
      aria-label={note.secret ? t.makePublic : t.makeSecret}
      onclick={() => act('note.update', { id, secret: !note.secret })}
    >
      {#if note.secret}<EyeOff size={13} />{:else}<Eye size={13} />{/if}
      <span class="audience">{note.secret ? t.gmOnly : t.public}</span>
    </button>
    <IconButton icon={Pencil} label={t.edit} data-edit onclick={() => edit()} />
    <IconButton
      icon={Pin}
      label={note.pinned ? t.unpin : t.pin}
      class={{ on: note.pinned }}
      onclick={() => act('note.update', { id, pinned: !note.pinned })}
    />
    <Menu label={t.more} items={menuItems} />
  </div>
  {#if editing || refused || !note.text.trim()}
    <div onfocusin={() => (editing = true)} {onfocusout}>
      <NoteText
        bind:this={writing}
        {note}
        onescape={() => card.querySelector<HTMLElement>('[data-edit]')?.focus()}
      />
    </div>
  {:else}
    <NoteBody {note} {ontext} />
  {/if}
  {#if isPageKind(note.kind)}
    <PageFacts {note} kind={note.kind} />
  {/if}
</article>

<style>
  article {
    padding-left: 9px;
    border-left: 2px solid var(--edge);
    container-type: inline-size;
  }

  .hidden {
    border-color: var(--violet);
  }

  /* Its people and its clocks follow its text. */
  .page {
    --writing-height: 3rem;
  }

  .head {
    gap: 0;
    margin-bottom: 2px;
  }

  .title :global(input) {
    width: 100%;
    margin-left: -5px;
    padding: 0 4px;
    background: none;
    font: 600 var(--note-title, 1.125rem) var(--serif);
    text-overflow: ellipsis;
  }

  .title :global(input:not(:hover)) {
    border-color: transparent;
  }

  .chip {
    flex: none;
    min-height: 24px;
  }

  .head :global(.on svg) {
    color: var(--gold);
    fill: currentcolor;
  }

  @container (width < 340px) {
    .audience {
      display: none;
    }

    .head :global(.icon) {
      width: 24px;
    }
  }
</style>
