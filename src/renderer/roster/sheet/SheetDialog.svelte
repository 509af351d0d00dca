<script lang="ts">
  import { untrack } from 'svelte';
  import { settled } from '../../app/bridge.svelte';
  import type { DialogProps } from '../../app/dialogs.svelte';
  import { screen } from '../../app/screen.svelte';
  import { prompt } from '../../prompts/prompt.svelte';
  import { rollPanel } from '../../rolls/panel.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import CharacterEditor from './CharacterEditor.svelte';
  import { sheetText } from './words';

  let { id, onclose }: DialogProps & { id: number } = $props();

  // A roll, or a state to name, happens on the Table, which this dialog would cover.
  const before = untrack(() => [rollPanel.opening, prompt.current]);
  $effect.pre(() => {
    if (![rollPanel.opening, prompt.current].some((now) => now && !before.includes(now))) return;
    document.querySelector<HTMLDialogElement>('dialog:has([data-sheet])')?.close();
  });

  // A link on the sheet may lead to another page.
  const openedOver = location.hash;

  // The sheet is not there yet when the dialog looks for its first field.
  function focusName(sheet: HTMLElement): void {
    void settled().then(() => sheet.querySelector('input')?.focus());
  }
</script>

<svelte:window onhashchange={() => location.hash !== openedOver && onclose()} />

<Dialog title={sheetText[screen.lang].character} width="62rem" {onclose}>
  {#key id}
    <div data-sheet {@attach focusName}><CharacterEditor {id} onopen={(other) => (id = other)} /></div>
  {/key}
</Dialog>

<style>
  div {
    min-height: 70vh;
  }
</style>
