<script lang="ts">
  import { importText } from '@shared/messages/imports';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { chooseFile, openPasted, saveRoster } from './transfers';

  let { onclose }: DialogProps = $props();

  const t = $derived(importText[screen.lang]);
  let cells = $state('');

  function leaveFor(next: () => Promise<void>): void {
    void next();
    onclose();
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (!text || cells) return;
    event.preventDefault();
    leaveFor(() => openPasted(text));
  }
</script>

<Dialog title={t.title} width="38rem" {onclose}>
  <div class="stack">
    <p class="dim">{t.invitation}</p>
    <textarea aria-label={t.pasteHere} placeholder={t.pasteHere} bind:value={cells} {onpaste}></textarea>
  </div>
  {#snippet footer()}
    <button type="button" class="button" onclick={() => saveRoster('blank')}>{t.blank}</button>
    <button type="button" class="button" onclick={() => leaveFor(chooseFile)}>{t.choose}</button>
    <button
      type="button"
      class="button primary"
      disabled={!cells.trim()}
      onclick={() => leaveFor(() => openPasted(cells))}
    >
      {t.read}
    </button>
  {/snippet}
</Dialog>

<style>
  textarea {
    min-height: 8rem;
  }
</style>
