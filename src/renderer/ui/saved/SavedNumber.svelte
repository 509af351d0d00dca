<script lang="ts">
  import type { Slot } from '../../app/drafts/slots';
  import NumberInput from '../NumberInput.svelte';
  import { FieldDraft } from './field-draft';

  interface Props {
    label: string;
    value: number | undefined;
    to: Slot<number>;
    /** What a field that is left empty stores. Without it, the number comes back. */
    empty?: { value: number | undefined };
    /** Waits for Enter or the next field, where the 1 of 12 must not take effect. */
    whole?: boolean;
    signed?: boolean;
    step?: number;
    ontype?: (typed: number | undefined) => void;
  }

  let { label, value, to, empty, whole = false, ontype, ...rest }: Props = $props();

  const draft = new FieldDraft(() => to as Slot<number | undefined>);
  let field = $state<HTMLInputElement>();
  /** An empty field is on its way to another number. */
  let emptied = $state(false);

  function type(typed: number | undefined): void {
    ontype?.(typed);
    emptied = typed === undefined;
    if (emptied) draft.discard();
    else if (field) draft.put(typed, String(typed), field, { send: whole ? 'later' : 'soon' });
  }

  function onblur(): void {
    // A field also blurs as it is removed, in the middle of a redraw, when no state may change.
    queueMicrotask(() => {
      if (emptied && empty && field) draft.put(empty.value, '', field, { send: 'now' });
      emptied = false;
    });
    draft.leave();
  }
</script>

<NumberInput
  aria-label={label}
  bind:field
  bind:value={() => (emptied ? undefined : draft.or(value)), type}
  onchange={() => whole && draft.leave()}
  {onblur}
  {...draft.marks}
  {...rest}
/>
