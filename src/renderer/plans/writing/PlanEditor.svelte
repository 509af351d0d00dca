<script lang="ts">
  import { untrack } from 'svelte';
  import Printer from '~icons/printer.svelte';
  import Trash from '~icons/trash.svelte';
  import { provideActions } from '../../app/actions.svelte';
  import { act } from '../../app/call';
  import { deleteAndSay } from '../../app/deleting';
  import { converted, slot } from '../../app/drafts/slots';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import NoteText from '../../notes/NoteText.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Key from '../../ui/Key.svelte';
  import Leaf from '../../ui/Leaf.svelte';
  import SavedDay from '../../ui/saved/SavedDay.svelte';
  import SavedText from '../../ui/saved/SavedText.svelte';
  import { plansText } from '../words';
  import { printPlan } from '../writing.svelte';
  import Insertions from './Insertions.svelte';

  let {
    noteId: asked,
    at,
    onclose,
  }: { noteId: number; at?: number | 'title'; onclose: () => void } = $props();

  // Its fields still save as they are removed, when the props are gone.
  const noteId = untrack(() => asked);
  const t = $derived(plansText[screen.lang]);
  const found = live('plan.get', () => ({ noteId }));
  const worlds = live('notes.owners');
  const plan = $derived(found.current);

  let editor = $state<NoteText>();
  let title = $state<HTMLElement>();

  /** At the end of a line: by default, of the first scene's heading. */
  function focusText(line?: number): void {
    const lines = plan?.note.text.split(/\r\n?|\n/) ?? [];
    const last = line ?? lines.findIndex((one) => one.startsWith('## '));
    editor?.focus(last < 0 ? undefined : lines.slice(0, last + 1).join('\n').length);
  }

  $effect(() => {
    if (!editor) return;
    untrack(() => (at === 'title' ? title?.querySelector('input')?.focus() : focusText(at)));
  });

  $effect(() => {
    if (plan === null) untrack(onclose);
  });

  provideActions(() => [
    { id: 'plan.done', label: t.stopWriting, group: t.title, page: 'table', keys: ['Escape'], run: onclose },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter') focusText();
    else if (event.key === 'Escape') onclose();
    else return;
    event.preventDefault();
  }

  function moveTo(id: number): Promise<unknown> {
    return act('note.update', { id: noteId, owner: id ? { kind: 'world', id } : null });
  }

  async function putOnTable(): Promise<void> {
    if ((await act('plan.show', { noteId })).ok) onclose();
  }
</script>

<Leaf title={t.title}>
  {#snippet heading()}
    <h2 class="visually-hidden">{t.editPlan}</h2>
    {#if plan}
      <div class="grow title" role="presentation" bind:this={title} {onkeydown}>
        <SavedText
          aria-label={t.name}
          placeholder={t.name}
          value={plan.note.title}
          to={slot('note.update', { id: noteId }, 'title')}
        />
      </div>
    {/if}
  {/snippet}
  {#snippet tools()}
    <IconButton icon={Trash} label={t.remove} onclick={() => deleteAndSay('note.delete', { id: noteId })} />
    <IconButton icon={Printer} label={t.print} onclick={() => printPlan(noteId)} />
    <button type="button" class="button primary" onclick={onclose}>{t.done}<Key chord="Escape" /></button>
  {/snippet}
  {#if plan}
    <div class="row wrap facts small">
      <label class="row">
        <span class="dim">{t.day}</span>
        <SavedDay
          value={plan.day ?? ''}
          to={converted(slot('plan.update', { noteId }, 'day'), (day: string) => day || null)}
        />
      </label>
      <select class="grow" aria-label={t.world} bind:value={() => plan.note.worldId ?? 0, moveTo}>
        <option value={0}>{t.anyWorld}</option>
        {#each worlds.current?.filter(({ kind }) => kind === 'world') ?? [] as { id, name } (id)}
          <option value={id}>{name}</option>
        {/each}
      </select>
      {#if !plan.onTable}<button type="button" class="button" onclick={putOnTable}>
          {t.putOnTable}
        </button>{/if}
    </div>
    <div class="text"><NoteText bind:this={editor} note={plan.note} onescape={onclose} /></div>
    <p class="small dim">{t.writingHint}</p>
  {/if}
  {#snippet footer()}
    {#if plan}<Insertions note={plan.note} insert={(markdown, how) => editor?.insert(markdown, how)} />{/if}
  {/snippet}
</Leaf>

<style>
  .title :global(input) {
    width: 100%;
    padding: 0 6px;
    font: 600 1.375rem / 1.2 var(--serif);
  }

  .facts {
    gap: 6px;
  }

  select {
    flex-basis: 8rem;
    max-width: 18rem;
  }

  .text {
    --toolbar-top: -3px;
    --writing-height: 12rem;

    margin-block: 8px 4px;
  }
</style>
