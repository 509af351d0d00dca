<script lang="ts" module>
  export interface MenuItem {
    label: string;
    keys?: string[];
    disabled?: boolean;
    /** A line is drawn where it changes. */
    group?: string;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { DropdownMenu } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Key from './Key.svelte';

  interface Props {
    label: string;
    /** Asked for when the menu opens. */
    items: () => MenuItem[];
    /** The face of the button; by default, three dots. */
    children?: Snippet;
    class?: string;
  }

  let { label, items, children, class: classes = 'button quiet icon' }: Props = $props();

  let trigger = $state<HTMLElement | null>(null);
  let chosen: MenuItem | null = null;

  // An item runs once the menu has let go of the focus, so that it can take it.
  function onCloseAutoFocus(event: Event): void {
    const item = chosen;
    if (!item) return;
    chosen = null;
    event.preventDefault();
    trigger?.focus();
    item.run();
  }
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={classes} aria-label={label} title={label} bind:ref={trigger}>
    {#if children}{@render children()}{:else}<Ellipsis size={16} />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal to={trigger?.closest('dialog') ?? undefined}>
    <DropdownMenu.Content
      class="floating menu"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
      {onCloseAutoFocus}
    >
      {const all = $derived(items())}
      {#each all as item, index (index)}
        {#if index > 0 && item.group !== all[index - 1]?.group}<DropdownMenu.Separator />{/if}
        <DropdownMenu.Item class="row" disabled={item.disabled} onSelect={() => (chosen = item)}>
          <span class="grow">{item.label}</span>
          {#if item.keys?.[0]}<span class="dim"><Key chord={item.keys[0]} /></span>{/if}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      z-index: 20;
      min-width: 12rem;
      max-height: var(--bits-floating-available-height);
      padding: 4px;
      overflow-y: auto;
      outline: 0;
    }

    .menu [role='menuitem'] {
      gap: 20px;
      padding: 5px 10px;
      border-radius: var(--radius);
      outline-offset: -2px;
      cursor: pointer;
    }

    .menu [data-highlighted] {
      background: var(--raised);
    }

    .menu [data-disabled] {
      opacity: 0.45;
      cursor: default;
    }

    .menu [data-dropdown-menu-separator] {
      margin: 4px;
      border-top: 1px solid var(--line);
    }
  }
</style>
