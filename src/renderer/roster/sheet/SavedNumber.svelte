<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Attempt } from '@shared/problems';
  import { flushDraft, saveSoon } from '../../app/drafts';
  import { notifyProblem } from '../../app/notices.svelte';
  import NumberInput from '../../ui/NumberInput.svelte';

  interface Props {
    label: string;
    value: number | undefined;
    /** Given undefined once the GM leaves the field empty. */
    save: (value: number | undefined) => Promise<Attempt<unknown>>;
    signed?: boolean;
    step?: number;
  }

  let { label, value, save, ...rest }: Props = $props();

  let draft = $state.raw<{ value: number | undefined; save: Props['save'] } | null>(null);
  let editing = false;

  async function send(): Promise<void> {
    const sent = draft;
    // An empty field is on its way to another number.
    if (!sent || (editing && sent.value === undefined)) return;
    const reply = await sent.save(sent.value);
    if (!reply.ok) notifyProblem(reply.problem);
    if (draft === sent) draft = null;
  }

  function type(typed: number | undefined): void {
    draft = { value: typed, save };
    editing = true;
    saveSoon(send);
  }

  function leave(): void {
    editing = false;
    if (draft && draft.value === undefined) saveSoon(send);
    flushDraft(send);
  }

  onDestroy(leave);
</script>

<NumberInput
  aria-label={label}
  bind:value={() => (draft ? draft.value : value), type}
  onblur={leave}
  {...rest}
/>
