<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    id: string;
    selected: boolean;
    onclick: () => unknown;
    children: Snippet;
  }

  /** One line of a list that a field drives. The field keeps the focus, and has the keys. */
  let { id, selected, onclick, children }: Props = $props();

  function keepInView(option: HTMLElement): void {
    // A frame later, when the page is laid out anyway: sooner would hold up the keystroke.
    if (selected) requestAnimationFrame(() => option.scrollIntoView({ block: 'nearest' }));
  }
</script>

<button
  {id}
  type="button"
  role="option"
  tabindex="-1"
  class="row"
  aria-selected={selected}
  onmousedown={(event) => event.preventDefault()}
  {onclick}
  {@attach keepInView}
>
  {@render children()}
</button>

<style>
  button {
    width: 100%;
    padding: 5px 9px;
  }

  button:hover,
  [aria-selected='true'] {
    background: var(--raised);
  }

  [aria-selected='true'] {
    box-shadow: inset 2px 0 var(--gold);
  }
</style>
