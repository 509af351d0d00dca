<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    items: Item[];
    selected: number;
    /** On Enter, or a click. Without it, a click only selects. */
    onchoose?: () => void;
    row: Snippet<[Item]>;
  }

  let { label, items, selected = $bindable(), onchoose, row }: Props = $props();

  const id = $props.id();
  const moves: Partial<Record<string, number>> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -10,
    PageDown: 10,
    Home: -Infinity,
    End: Infinity,
  };

  function onkeydown(event: KeyboardEvent): void {
    const move = moves[event.key];
    if (move) selected = Math.max(0, Math.min(items.length - 1, selected + move));
    else if (event.key === 'Enter') onchoose?.();
    else return;
    event.preventDefault();
  }

  function onclick({ target }: MouseEvent): void {
    const option = (target as Element).closest<HTMLElement>('[role=option]');
    if (!option) return;
    selected = Number(option.dataset.index);
    onchoose?.();
  }

  $effect(() => document.getElementById(`${id}-${selected}`)?.scrollIntoView({ block: 'nearest' }));
</script>

<ul
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-activedescendant="{id}-{selected}"
  data-autofocus
  {onkeydown}
  {onclick}
>
  {#each items as item, index (item)}
    <li role="option" class="row" id="{id}-{index}" data-index={index} aria-selected={index === selected}>
      {@render row(item)}
    </li>
  {/each}
</ul>

<style>
  ul {
    position: relative;
    height: min(23rem, 100vh - 15rem);
    padding: 3px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow-y: auto;
  }

  ul:focus-visible {
    border-color: var(--edge);
    outline: 0;
  }

  li {
    height: 32px;
    padding: 0 9px;
    border-radius: var(--radius);
    cursor: pointer;
    /* A thousand rows, of which a dozen are in view. */
    content-visibility: auto;
  }

  li:hover,
  li[aria-selected='true'] {
    background: var(--raised);
  }

  li[aria-selected='true'] {
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  ul:focus li[aria-selected='true'] {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
</style>
