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
  import Ellipsis from '~icons/ellipsis.svelte';
  import type { Snippet } from 'svelte';
  import { whileBusy } from '../app/bridge.svelte';

  interface Props {
    label: string;
    /** Asked for when the menu opens. */
    items: () => MenuItem[];
    /** The face of the button; by default, three dots. */
    children?: Snippet;
    class?: string;
  }

  let { label, items, children, class: classes = 'button quiet icon' }: Props = $props();

  let trigger = $state<HTMLElement>();
  let open = $state(false);
  // Until it is first opened a menu is only its button, which every turn of a fight draws anew.
  let List = $state<typeof import('./MenuList.svelte').default>();

  async function toggle(): Promise<void> {
    List ??= (await whileBusy(import('./MenuList.svelte'))).default;
    open = !open;
  }
</script>

<button
  type="button"
  class={classes}
  aria-label={label}
  aria-haspopup="menu"
  aria-expanded={open}
  title={label}
  onclick={toggle}
  bind:this={trigger}
>
  {#if children}{@render children()}{:else}<Ellipsis size={16} />{/if}
</button>
{#if List && trigger}<List {items} {trigger} bind:open />{/if}
