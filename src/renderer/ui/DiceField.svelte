<script lang="ts" module>
  /** The digits of a dice field, as an operation takes them. Undefined lets the app roll. */
  export function typedDice(digits: string | undefined): string | undefined {
    return digits ? Array.from(digits).join(' ') : undefined;
  }

  /** A last 1 may be the start of “10”, so it waits for another key. */
  export function isSettled(digits: string): boolean {
    return !digits.endsWith('1');
  }
</script>

<script lang="ts">
  import { focusNext } from './focus';
  import { digitsIn, textOf } from './typed-faces';

  interface Props {
    label: string;
    /** One for each die typed so far. */
    digits: string | undefined;
    /** How many boxes are drawn. */
    count: number;
    /** In a percentile pair a 0 is a 0; on any other d10 it is a 10. */
    pair?: boolean;
    /** The count may grow with what is typed, so the field does not stop at it. */
    open?: boolean;
  }

  let { label, digits = $bindable(), count, pair = false, open = false }: Props = $props();

  let input = $state<HTMLInputElement>();
  /** The digits after which the GM typed a space, so that a 0 does not make a 10 of their last 1. */
  let parted = $state<string>();
  const text = $derived(textOf(digits ?? '', pair) + (digits && digits === parted ? ' ' : ''));

  export function focus(): void {
    input?.focus();
  }

  function type(typed: string): void {
    const given = digitsIn(typed, pair).slice(0, open ? undefined : count);
    parted = !isSettled(given) && given === digits && typed.length > text.length ? given : undefined;
    digits = given;
    if (input && !open && digits.length === count && (pair || isSettled(digits))) focusNext(input);
  }
</script>

<!-- One real field over drawn boxes: no key is lost between two dice, however fast they are typed. -->
<span class="dice">
  <input
    bind:this={input}
    bind:value={() => text, type}
    aria-label={label}
    inputmode="numeric"
    autocomplete="off"
    data-dice
    onfocus={() => input?.select()}
  />
  {#each { length: Math.max(count, digits?.length ?? 0) }, index (index)}
    {const digit = $derived(digits?.[index])}
    <span
      class={['die figure', { next: index === Math.min(digits?.length ?? 0, count - 1) }]}
      aria-hidden="true"
    >
      {digit === '0' && !pair ? 10 : digit}
    </span>
  {/each}
  {#if !pair}<span class="small dim hint" aria-hidden="true">0 = 10</span>{/if}
</span>

<style>
  .dice {
    position: relative;
    display: inline-flex;
    flex-wrap: wrap;
    gap: 4px;
    width: fit-content;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: text;
  }

  .die {
    display: grid;
    place-items: center;
    width: 30px;
    height: 30px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--ground);
  }

  .hint {
    align-self: center;
    white-space: nowrap;
  }

  input:not(:focus) ~ .hint {
    display: none;
  }

  input:focus ~ .next {
    outline: 2px solid var(--gold);
    outline-offset: -1px;
  }
</style>
