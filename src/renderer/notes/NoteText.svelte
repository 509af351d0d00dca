<script lang="ts">
  import type { Note } from '@shared/campaign/notes';
  import { slot } from '../app/drafts/slots';
  import { screen } from '../app/screen.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import type Editor from './editor/Editor.svelte';
  import { appendToNote } from './editor/files';
  import type { Placing } from './editor/inserting';
  import { loaded, loadEditor } from './editor/load.svelte';
  import { notesText } from './words';

  /** The Markdown of a note. Until the editor has loaded, a plain field takes the keys, into the same draft. */
  let { note, onescape }: { note: Note; onescape: () => void } = $props();

  const t = $derived(notesText[screen.lang]);
  const id = $derived(note.id);
  const to = $derived(slot('note.update', { id }, 'text'));

  let holder: HTMLElement;
  let editor = $state<ReturnType<typeof Editor>>();
  let plain = $state(!loaded.Editor);

  void loadEditor();

  /** Without a place, at the end. */
  export function focus(at?: number): void {
    const field = holder.querySelector('textarea');
    if (editor) editor.focus(at);
    else field?.focus({ preventScroll: true });
    field?.setSelectionRange(at ?? field.value.length, at ?? field.value.length);
  }

  export function insert(markdown: string, how: Placing): void {
    if (editor) editor.insert(markdown, how);
    else void appendToNote(id, markdown);
  }

  // The plain field goes only once it has handed the cursor over.
  $effect(() => {
    if (!editor || !plain) return;
    const field = holder.querySelector('textarea');
    if (field && field === document.activeElement) editor.focus(field.selectionStart, field.selectionEnd);
    plain = false;
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    onescape();
  }
</script>

<div bind:this={holder} role="presentation" {onkeydown}>
  {#if loaded.Editor}
    {#key id}<loaded.Editor bind:this={editor} {id} value={note.text} {to} />{/key}
  {/if}
  {#if plain}
    <SavedText multiline aria-label={t.text} placeholder={t.hint} value={note.text} {to} />
  {/if}
</div>

<style>
  div :global(textarea) {
    display: block;
    width: 100%;
    min-height: var(--writing-height, 4.5rem);
    padding: 41px 12px 8px;
    font: 1.0625rem / 1.4 var(--serif);
  }
</style>
