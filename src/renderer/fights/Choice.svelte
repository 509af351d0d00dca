<script lang="ts" generics="Value">
  import { releaseFocus } from '../ui/focus';
  import Key from '../ui/Key.svelte';

  interface Props {
    label: string;
    /** The key that goes through the options. */
    chord: string;
    options: { value: Value; label: string }[];
    value: Value | null;
    /** Shown when the value is none of the options. */
    missing?: string;
    onchange: (value: Value) => unknown;
  }

  let { label, chord, options, value, missing, onchange }: Props = $props();

  const chosen = $derived(options.findIndex((option) => option.value === value));
  let byPointer = false;

  function choose(index: number): void {
    const option = options[index];
    if (option) onchange(option.value);
    // After a click, the next key is meant for the fight.
    if (byPointer) releaseFocus();
  }
</script>

<label class="row dim">
  <select
    aria-label={label}
    title={label}
    bind:value={() => chosen, choose}
    onpointerdown={() => (byPointer = true)}
    onblur={() => (byPointer = false)}
  >
    {#if chosen < 0}<option value={-1} disabled>{missing}</option>{/if}
    {#each options as option, index (index)}<option value={index}>{option.label}</option>{/each}
  </select>
  <Key {chord} />
</label>

<style>
  label {
    gap: 3px;
  }

  select {
    max-width: 10.5rem;
    min-height: 28px;
    padding-block: 2px;
    color: var(--ink);
    font-size: 0.8125rem;
  }

  /* A declaration's four choices keep to one line. */
  @container (width < 620px) {
    select {
      field-sizing: content;
    }
  }
</style>
