<script lang="ts" module>
  export interface Suggestion {
    label: string;
    hint?: string;
    pick: () => unknown;
  }
</script>

<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Option from './Option.svelte';

  interface Props extends HTMLInputAttributes {
    value: string;
    label: string;
    suggestions: Suggestion[];
    /** The index of the one that Enter takes; −1 for none. */
    highlighted: number;
    input?: HTMLInputElement;
  }

  // The list opens upwards, over the nearest positioned ancestor. Enter is the form's business.
  let {
    value = $bindable(),
    highlighted = $bindable(),
    input = $bindable(),
    label,
    suggestions,
    onkeydown,
    ...rest
  }: Props = $props();

  const id = $props.id();
  let focused = $state(false);
  const open = $derived(focused && suggestions.length > 0);

  function move(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    onkeydown?.(event);
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by || !open || event.defaultPrevented) return;
    event.preventDefault();
    highlighted = (Math.max(highlighted, by < 0 ? 0 : -1) + by + suggestions.length) % suggestions.length;
  }
</script>

<input
  bind:this={input}
  bind:value
  onfocus={() => (focused = true)}
  onblur={() => (focused = false)}
  role="combobox"
  aria-label={label}
  aria-expanded={open}
  aria-controls={id}
  aria-autocomplete="list"
  aria-activedescendant={open && highlighted >= 0 ? `${id}-${highlighted}` : undefined}
  autocomplete="off"
  spellcheck="false"
  onkeydown={move}
  {...rest}
/>
<div {id} class="floating" role="listbox" aria-label={label} hidden={!open}>
  {#each suggestions as { label: text, hint, pick }, index (index)}
    <Option id="{id}-{index}" selected={index === highlighted} onclick={pick}>
      <span class="grow clip">{text}</span>
      {#if hint}<span class="small dim">{hint}</span>{/if}
    </Option>
  {/each}
</div>

<style>
  .floating {
    position: absolute;
    z-index: 15;
    bottom: calc(100% + 6px);
    left: 24px;
    width: 28rem;
    padding: 4px;
  }
</style>
