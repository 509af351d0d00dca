<script lang="ts">
  import { settled } from '../app/bridge.svelte';
  import Combobox, { type Suggestion } from '../ui/Combobox.svelte';

  interface Props {
    label: string;
    suggestions: Suggestion[];
    typed: string;
    input?: HTMLInputElement;
    oninput?: () => void;
  }

  /** A field whose suggestions open under it. Enter takes the highlighted one. */
  let { label, suggestions, typed = $bindable(), input = $bindable(), oninput }: Props = $props();

  let highlighted = $state(0);

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    if (event.key !== 'Enter' || !typed.trim()) return;
    event.preventDefault();
    // The last letters may not have their answer yet.
    await settled();
    const chosen = suggestions[highlighted];
    if (chosen) chosen.pick();
    else input?.form?.requestSubmit();
  }
</script>

<div>
  <Combobox
    {label}
    placeholder={label}
    {suggestions}
    {onkeydown}
    bind:input
    bind:value={typed}
    bind:highlighted
    oninput={() => {
      highlighted = 0;
      oninput?.();
    }}
  />
</div>

<style>
  div {
    position: relative;
    flex: 1 1 8rem;
    min-width: 0;
  }

  div :global(input) {
    width: 100%;
  }

  div :global(div.floating[role='listbox']) {
    inset: 100% 0 auto;
    width: auto;
  }
</style>
