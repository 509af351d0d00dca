<script lang="ts">
  import { numeral } from '@shared/format';
  import { releaseFocus, takeFocus } from '../ui/focus';
  import NumberInput from '../ui/NumberInput.svelte';

  interface Props {
    /** The combatant's. The row may pass to another while this is being typed in. */
    id: number;
    label: string;
    value: number | undefined;
    signed?: boolean;
    title?: string;
    /** Only the chosen row's cells are Tab stops. */
    reachable: boolean;
    onchange: (id: number, value: number) => unknown;
  }

  /** A figure of the turn order, which a click turns into a field. */
  let { id, label, value, signed = false, title, reachable, onchange }: Props = $props();

  let editing = $state.raw<{ id: number; value: number | undefined } | null>(null);
  let typed = $state<number>();

  function edit(): void {
    typed = value;
    editing = { id, value };
  }

  function finish(): void {
    if (editing && typed !== undefined && typed !== editing.value) onchange(editing.id, typed);
    editing = null;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape') typed = value;
    if (key === 'Enter' || key === 'Escape') releaseFocus();
  }
</script>

{#if editing}
  <NumberInput
    aria-label={label}
    {signed}
    bind:value={typed}
    onblur={finish}
    {onkeydown}
    style="width: 2.6rem; padding-inline: 0"
    {@attach takeFocus}
  />
{:else}
  {const shown = $derived(value === undefined ? '–' : numeral(value))}
  <button type="button" aria-label="{label} {shown}" {title} tabindex={reachable ? 0 : -1} onclick={edit}>
    {shown}
  </button>
{/if}

<style>
  button {
    min-width: 24px;
    min-height: 26px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  button:hover {
    box-shadow: inset 0 0 0 1px var(--edge);
  }
</style>
