<script lang="ts" generics="Value extends string | number | null">
  import type { Slot } from '../../app/drafts/slots';
  import Segmented from '../Segmented.svelte';
  import { FieldDraft } from './field-draft';

  interface Props {
    label: string;
    value: Value;
    options: readonly { value: Value; label: string }[];
    to: Slot<NoInfer<Value>>;
    /** Side by side, instead of in a menu. */
    segmented?: boolean;
    title?: string;
  }

  let { label, value, options, to, segmented = false, title }: Props = $props();

  const draft = new FieldDraft(() => to);
  let field = $state<HTMLElement>();

  function choose(chosen: Value): void {
    const text = options.find((option) => option.value === chosen)?.label ?? '';
    if (field) draft.put(chosen, text, field, { send: 'now' });
  }
</script>

{#if segmented}
  <Segmented
    {label}
    {options}
    bind:group={field}
    bind:value={() => draft.or(value), choose}
    {...draft.marks}
  />
{:else}
  <select
    aria-label={label}
    {title}
    bind:this={field}
    bind:value={() => draft.or(value), choose}
    {...draft.marks}
  >
    {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
  </select>
{/if}
