<script lang="ts">
  import { Portal } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { settled } from '../app/bridge.svelte';
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { deliver } from '../app/files/deliver';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { choices } from './choices.svelte';
  import PaperField from './PaperField.svelte';
  import { printingText } from './words';

  interface Props extends DialogProps {
    /** Also the name of the file. */
    title: string;
    /** Drawn twice: for the preview, and `whole` for the printer. */
    pages: Snippet<[whole: boolean]>;
    options?: Snippet;
  }

  let { title, pages, options, onclose }: Props = $props();

  const t = $derived(printingText[screen.lang]);
  // A browser's print dialog has its own choice of paper.
  const toPdf = $derived(screen.workspace?.host === 'desktop');

  let printed = $state<HTMLElement>();

  async function print(): Promise<void> {
    await settled();
    // A picture that has not arrived would be left out, and one that is out of view never arrives.
    const images = [...(printed?.querySelectorAll('img') ?? [])];
    await Promise.allSettled(images.map((image) => Object.assign(image, { loading: 'eager' }).decode()));
    const reply = await act('export.window', { name: title.slice(0, 200), paper: choices.paper });
    if (reply.ok) deliver(reply.value);
  }
</script>

<Dialog {title} width="48rem" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="stack" role="group" aria-label={t.preview} tabindex="0">{@render pages(false)}</div>
  {#snippet footer()}
    {@render options?.()}
    {#if toPdf}<PaperField />{/if}
    <button type="button" class="button primary" onclick={print}>{toPdf ? t.savePdf : t.print}</button>
  {/snippet}
</Dialog>

<!-- A dialog cannot run over several pages, so the printer is given a copy outside it. -->
<Portal><div class="printed" data-printed bind:this={printed}>{@render pages(true)}</div></Portal>

<style>
  .printed {
    display: none;
  }

  @page printed {
    margin: 10mm;
  }

  @media print {
    :global(html:has([data-printed]), body:has([data-printed])) {
      background: white;
      color-scheme: light;
    }

    :global(body:has([data-printed]) > :not([data-printed])) {
      display: none !important;
    }

    .printed {
      display: block;
      page: printed;
    }
  }
</style>
