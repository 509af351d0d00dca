<script lang="ts">
  import { numeral } from '@shared/language/format';
  import type { Slot } from '../../app/drafts/slots';
  import { releaseFocus, takeFocus } from '../focus';
  import NumberInput from '../NumberInput.svelte';
  import { FieldDraft } from './field-draft';

  interface Props {
    label: string;
    value: number | undefined;
    to: Slot<number>;
    signed?: boolean;
    title?: string;
    /** Whether it is a Tab stop. */
    reachable: boolean;
  }

  /** A figure in a table, which a click turns into a field. */
  let { label, value, to, signed = false, title, reachable }: Props = $props();

  /** As it was at the click: the row may pass to someone else while this is being typed in. */
  let editing = $state.raw<{ to: Slot<number>; value: number | undefined } | null>(null);
  let typed = $state<number>();
  let field = $state<HTMLInputElement>();
  const draft = new FieldDraft(() => editing?.to ?? to);

  function edit(): void {
    typed = draft.or(value);
    editing = { to, value };
  }

  function type(given: number | undefined): void {
    typed = given;
    if (given === undefined || given === editing?.value) draft.discard();
    else if (field) draft.put(given, numeral(given), field, { send: 'later' });
  }

  function finish(): void {
    draft.leave();
    editing = null;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape' && !draft.marks['aria-invalid']) draft.discard();
    if (key === 'Enter' || key === 'Escape') releaseFocus();
  }
</script>

{#if editing}
  <NumberInput
    aria-label={label}
    {signed}
    bind:field
    bind:value={() => typed, type}
    onblur={finish}
    {onkeydown}
    style="width: 2.6rem; padding-inline: 0"
    {...draft.marks}
    {@attach takeFocus}
  />
{:else}
  {const figure = $derived(draft.or(value))}
  {const shown = $derived(figure === undefined ? '–' : numeral(figure))}
  <button
    type="button"
    class={{ bad: draft.marks['aria-invalid'] }}
    aria-label="{label} {shown}"
    {title}
    tabindex={reachable ? 0 : -1}
    onclick={edit}
  >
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
