<script lang="ts">
  import type { Slot } from '../../app/drafts/slots';
  import DayInput from '../dates/DayInput.svelte';
  import { FieldDraft } from './field-draft';

  let {
    value,
    to,
    type = 'date',
  }: { value: string | null; to: Slot<string>; type?: 'date' | 'time' } = $props();

  const draft = new FieldDraft(() => to);
  let field = $state<HTMLInputElement>();

  // A date being typed passes through others, which must not be saved.
  function put(day: string | null | undefined): void {
    if ((day ?? '') === (value ?? '')) draft.discard();
    else if (field) draft.put(day ?? '', day ?? '', field, { send: 'later' });
  }
</script>

<DayInput
  {type}
  bind:field
  bind:value={() => draft.or(value), put}
  onkeydown={({ key }) => key === 'Enter' && draft.leave()}
  onpick={draft.leave}
  onblur={draft.leave}
  {...draft.marks}
/>
