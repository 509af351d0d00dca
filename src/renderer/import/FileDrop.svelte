<script lang="ts">
  import { isTextField } from '../app/keys';
  import { screen } from '../app/screen.svelte';
  import { openDropped, openPasted } from './transfers';
  import { importActionText } from './words';

  let hovering = $state(false);

  function ondragover(event: DragEvent): void {
    const files = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (files.length === 0) return;
    // Even for a picture that misses its frame, or the window would leave Paravent to show it.
    event.preventDefault();
    hovering = files.some(({ type }) => !type.startsWith('image/'));
  }

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length || event.defaultPrevented) return;
    event.preventDefault();
    void openDropped(event.dataTransfer);
  }

  function onpaste(event: ClipboardEvent): void {
    if (event.defaultPrevented || isTextField(event.target) || document.querySelector(':modal')) return;
    const text = event.clipboardData?.getData('text/plain').trimEnd() ?? '';
    // A single word is a slip of the hand, not a table.
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    void openPasted(text);
  }
</script>

<svelte:window
  {ondragover}
  {ondrop}
  {onpaste}
  ondropcapture={() => (hovering = false)}
  ondragleave={(event) => (hovering &&= event.relatedTarget !== null)}
/>

{#if hovering}<p class="story">{importActionText[screen.lang].drop}</p>{/if}

<style>
  p {
    position: fixed;
    z-index: 30;
    inset: var(--gap);
    display: grid;
    place-content: center;
    border: 2px dashed var(--gold);
    border-radius: var(--radius-leaf);
    background: color-mix(in srgb, var(--ground) 88%, transparent);
    font-size: 1.5rem;
    pointer-events: none;
  }
</style>
