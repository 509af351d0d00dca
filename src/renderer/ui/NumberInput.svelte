<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { withDigits } from '@shared/language/text';

  interface Props extends Omit<HTMLInputAttributes, 'value' | 'step'> {
    /** Undefined while the field is empty. */
    value: number | undefined;
    /** Takes a minus sign. Otherwise AZERTY's unshifted row, where `-` is 6, types digits. */
    signed?: boolean;
    /** What ↑ and ↓ add. */
    step?: number;
    field?: HTMLInputElement;
  }

  let {
    value = $bindable(),
    field = $bindable(),
    signed = false,
    step = 1,
    onkeydown,
    ...rest
  }: Props = $props();

  function read(text: string): number | undefined {
    return /\d/.test(text) ? Number(text) : undefined;
  }

  let typed = $state('');
  // Half-typed text, such as a lone minus, stays for as long as it means the value.
  const shown = $derived(read(typed) === value ? typed : String(value ?? ''));

  let untouched = false;
  let beganWithMinus = false;

  // A value that follows from the previous field arrives just after the focus, and would undo the selection.
  $effect(() => {
    if (shown && untouched && document.activeElement === field) field?.select();
  });

  function type(given: string): void {
    untouched = false;
    // Before a true digit, `-` was meant as a minus and not as AZERTY's 6: `-3` damage is 3, never 63.
    const text = signed ? given : given.replace(beganWithMinus ? /^6(?=\d$)/ : /^-(?=\d)/, '');
    beganWithMinus = text === '-';
    const minus = signed && /^\s*[-−]/.test(text) ? '-' : '';
    typed = minus + withDigits(text.slice(minus.length)).replace(/\D/g, '');
    value = read(typed);
  }
</script>

<input
  bind:this={field}
  inputmode="numeric"
  autocomplete="off"
  bind:value={() => shown, type}
  onfocus={({ currentTarget }) => {
    untouched = true;
    currentTarget.select();
  }}
  onkeydown={(event) => {
    const change = { ArrowUp: step, ArrowDown: -step }[event.key];
    if (change) {
      event.preventDefault();
      value = Math.max(signed ? -Infinity : 0, (value ?? 0) + change);
      event.currentTarget.dispatchEvent(new Event('change', { bubbles: true }));
    }
    // A stray letter must not wipe the selected number.
    if (/^[a-z]$/i.test(event.key) && !event.ctrlKey && !event.metaKey) event.preventDefault();
    onkeydown?.(event);
  }}
  {...rest}
/>

<style>
  input {
    width: 4rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
