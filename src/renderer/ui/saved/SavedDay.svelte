<script lang="ts">
  import type { Slot } from '../../app/drafts/slots';
  import { FieldDraft } from './field-draft';

  let {
    value,
    to,
    type = 'date',
  }: { value: string | null; to: Slot<string>; type?: 'date' | 'time' } = $props();

  const draft = new FieldDraft(() => to);
  let field: HTMLInputElement;
  /** A date being typed passes through others, which must not be saved. One picked in the calendar is final. */
  let typing = false;

  function onchange(): void {
    if (field.value === value) draft.discard();
    else draft.put(field.value, field.value, field, { send: typing ? 'later' : 'now' });
  }

  function finish(): void {
    typing = false;
    draft.leave();
  }
</script>

<input
  {type}
  bind:this={field}
  value={draft.or(value)}
  onkeydown={({ key }) => (key === 'Enter' ? finish() : (typing = true))}
  {onchange}
  onblur={finish}
  {...draft.marks}
/>
