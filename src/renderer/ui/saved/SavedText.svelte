<script lang="ts">
  import type { ClassValue } from 'svelte/elements';
  import type { Slot } from '../../app/drafts/slots';
  import { FieldDraft } from './field-draft';

  interface Props {
    value: string;
    /** Give its command a merge key, so that a run of typing undoes as one. */
    to: Slot<string>;
    multiline?: boolean;
    placeholder?: string;
    class?: ClassValue;
    'aria-label'?: string;
  }

  let { value, to, multiline = false, ...rest }: Props = $props();

  const draft = new FieldDraft(() => to);
  let field = $state<HTMLElement>();

  function type(text: string): void {
    if (field) draft.put(text, text, field, { send: 'soon', editing: true });
  }
</script>

{#if multiline}
  <textarea
    bind:this={field}
    bind:value={() => draft.or(value), type}
    onblur={draft.leave}
    {...draft.marks}
    {...rest}></textarea>
{:else}
  <input
    bind:this={field}
    bind:value={() => draft.or(value), type}
    onblur={draft.leave}
    autocomplete="off"
    {...draft.marks}
    {...rest}
  />
{/if}
