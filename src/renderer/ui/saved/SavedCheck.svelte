<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { Slot } from '../../app/drafts/slots';
  import { draftsText } from '../../app/drafts/words';
  import { screen } from '../../app/screen.svelte';
  import { FieldDraft } from './field-draft';

  interface Props extends Pick<HTMLInputAttributes, 'aria-label' | 'title' | 'hidden'> {
    /** Written beside the box. */
    label?: string;
    checked: boolean;
    to: Slot<boolean>;
  }

  let { label, checked, to, ...rest }: Props = $props();

  const draft = new FieldDraft(() => to);
  let field = $state<HTMLElement>();

  function tick(ticked: boolean): void {
    const t = draftsText[screen.lang];
    if (field) draft.put(ticked, ticked ? t.ticked : t.unticked, field, { send: 'now' });
  }
</script>

{#snippet box()}
  <input
    type="checkbox"
    bind:this={field}
    bind:checked={() => draft.or(checked), tick}
    {...draft.marks}
    {...rest}
  />
{/snippet}

{#if label}<label class="row">{@render box()}{label}</label>{:else}{@render box()}{/if}

<style>
  label {
    gap: 6px;
    min-height: 28px;
  }

  [aria-invalid='true'] {
    box-shadow: 0 0 0 2px var(--red);
  }
</style>
