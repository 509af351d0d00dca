<script lang="ts">
  import X from '~icons/x.svelte';
  import type { Snippet } from 'svelte';
  import { screen } from '../app/screen.svelte';
  import Refusal from './Refusal.svelte';
  import { seatText } from './words';

  /** Slides up from where the thumb is. A tap outside closes it. */
  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
</script>

<dialog
  class="floating"
  aria-label={title}
  {onclose}
  onclick={({ target, currentTarget }) => target === currentTarget && onclose()}
  {@attach (dialog) => dialog.showModal()}
>
  <div class="stack">
    <div class="row">
      <h2 class="grow">{title}</h2>
      <button type="button" class="button quiet" aria-label={seatText[screen.lang].close} onclick={onclose}>
        <X size={22} />
      </button>
    </div>
    {@render children()}
  </div>
  <Refusal />
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: 34rem;
    max-height: 94dvh;
    margin: auto auto 0;
    padding: 0;
    border-bottom: 0;
    border-radius: 16px 16px 0 0;
  }

  ::backdrop {
    background: rgb(10 8 5 / 65%);
  }

  .stack {
    gap: 10px;
    padding: 8px 16px calc(16px + env(safe-area-inset-bottom));
  }

  button {
    width: 48px;
    margin-right: -12px;
  }
</style>
