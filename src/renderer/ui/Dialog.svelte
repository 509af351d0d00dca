<script lang="ts">
  import X from '~icons/x.svelte';
  import type { Snippet } from 'svelte';
  import { shellText } from '@shared/messages/shell';
  import { screen } from '../app/screen.svelte';
  import Boundary from './Boundary.svelte';
  import { keepFocus } from './focus';
  import IconButton from './IconButton.svelte';
  import Notices from './Notices.svelte';
  import RefusedDrafts from './saved/RefusedDrafts.svelte';

  interface Props {
    title: string;
    width?: string;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, width = '32rem', onclose, children, footer }: Props = $props();

  function show(dialog: HTMLDialogElement): () => void {
    const giveBack = keepFocus(dialog);
    dialog.showModal();
    const first = '.body :is(input:not([type=hidden]), select, textarea), .foot .primary';
    (
      dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog.querySelector<HTMLElement>(first)
    )?.focus();
    return giveBack;
  }
</script>

<dialog class="floating" aria-label={title} style:width {onclose} {@attach show}>
  <div class="row head">
    <h2 class="grow clip">{title}</h2>
    <IconButton icon={X} label={shellText[screen.lang].close} onclick={onclose} />
  </div>
  <div class="body"><Boundary>{@render children()}</Boundary></div>
  {#if footer}<div class="row wrap foot">{@render footer()}</div>{/if}
  <!-- The page's own notices are behind the dialog, and inert. -->
  <RefusedDrafts />
  <Notices />
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 32px);
    max-height: calc(100vh - 32px);
    margin: auto;
    padding: 0;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  ::backdrop {
    background: rgb(10 8 5 / 55%);
  }

  .head {
    padding: 12px 12px 6px 16px;
  }

  .body {
    position: relative;
    min-height: 0;
    padding: 6px 16px 16px;
    overflow-y: auto;
  }

  .foot {
    justify-content: flex-end;
    padding: 10px 16px;
    border-top: 1px solid var(--line);
  }
</style>
