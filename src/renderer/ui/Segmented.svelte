<script lang="ts" generics="Value">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLElement> {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    group?: HTMLElement;
  }

  let { label, options, value = $bindable(), group = $bindable(), ...rest }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} bind:this={group} {...rest}>
  {#each options as option (option.value)}
    <label>
      <input type="radio" {name} value={option.value} bind:group={value} />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    flex-wrap: wrap;
    gap: 2px;
    width: fit-content;
    max-width: 100%;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }

  div[aria-invalid='true'] {
    border-color: var(--red);
  }

  label {
    position: relative;
    padding: 3px 9px;
    border-radius: 4px;
    color: var(--dim);
    font-size: 0.8125rem;
    white-space: nowrap;
  }

  div input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 4px;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--raised);
    box-shadow: inset 0 0 0 1px var(--edge);
    color: var(--ink);
    font-weight: 600;
  }
</style>
