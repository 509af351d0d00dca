<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import Key from './Key.svelte';
  import type { MenuItem } from './Menu.svelte';

  interface Props {
    items: () => MenuItem[];
    trigger: HTMLElement;
    open: boolean;
  }

  let { items, trigger, open = $bindable() }: Props = $props();

  let content = $state<HTMLElement | null>(null);
  let chosen: MenuItem | null = null;

  function onOpenAutoFocus(event: Event): void {
    event.preventDefault();
    const first = content?.querySelector<HTMLElement>('[role=menuitem]:not([data-disabled])');
    (first ?? content)?.focus({ preventScroll: true });
  }

  // An item runs once the menu has let go of the focus, so that it can take it.
  function onCloseAutoFocus(event: Event): void {
    const item = chosen;
    chosen = null;
    event.preventDefault();
    const focused = document.activeElement;
    if (item || focused === document.body || focused?.closest('[role=menu]')) trigger.focus();
    item?.run();
  }

  // The button closes its menu by itself.
  function onInteractOutside(event: PointerEvent): void {
    if (event.target instanceof Node && trigger.contains(event.target)) event.preventDefault();
  }
</script>

<DropdownMenu.Root bind:open>
  <DropdownMenu.Portal to={trigger.closest('dialog') ?? 'main'}>
    <DropdownMenu.Content
      class="floating menu"
      customAnchor={trigger}
      strategy="fixed"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
      {onOpenAutoFocus}
      {onCloseAutoFocus}
      {onInteractOutside}
      bind:ref={content}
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

    @media (height < 760px) {
      .menu [role='menuitem'] {
        padding-block: 3px;
      }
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
