<script lang="ts" generics="Line">
  import type { Snippet } from 'svelte';
  import X from '~icons/x.svelte';
  import type { SheetList } from '@shared/campaign/roster';
  import { act } from '../../app/call';
  import { deleteAndSay } from '../../app/deleting';
  import { screen } from '../../app/screen.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { SheetKey } from './editing';
  import { sheetText } from './words';

  interface Props {
    on: SheetKey;
    list: SheetList;
    lines: Line[];
    nameOf: (line: Line) => string;
    fields: Snippet<[line: Line, index: number]>;
    /** Replaces the field where a name and Enter add a line. */
    adder?: Snippet;
  }

  // One of a sheet's lists: its lines, and the way to add one.
  let { on, list, lines, nameOf, fields, adder }: Props = $props();

  const t = $derived(sheetText[screen.lang]);

  let head: HTMLElement;
  let name = $state('');

  async function add(): Promise<void> {
    const typed = name.trim();
    name = '';
    if (typed && !(await act('sheet.addLine', { ...on, list, line: { name: typed } })).ok) name = typed;
  }

  async function remove(line: Line, index: number): Promise<void> {
    head.querySelector<HTMLElement>('input, button')?.focus();
    await deleteAndSay('sheet.removeLine', { ...on, list, index }, nameOf(line));
  }
</script>

<div class="stack lines" role="group" aria-label={t.lists[list]}>
  <div class="row" bind:this={head}>
    <h3 class="eyebrow grow">{t.lists[list]}</h3>
    {#if adder}
      {@render adder()}
    {:else}
      <input
        bind:value={name}
        aria-label={t.add[list]}
        placeholder={t.add[list]}
        autocomplete="off"
        maxlength="200"
        onblur={add}
        onkeydown={(event) => event.key === 'Enter' && add()}
      />
    {/if}
  </div>
  {#each lines as line, index (index)}
    <div class="row line">
      <div class="row wrap grow fields">{@render fields(line, index)}</div>
      <IconButton icon={X} label={t.remove(nameOf(line))} onclick={() => remove(line, index)} />
    </div>
  {/each}
</div>

<style>
  .lines {
    gap: 4px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }

  input {
    width: 12.5rem;
    min-height: 28px;
    padding-block: 2px;
    border-style: dashed;
    background: none;
    font-size: 0.8125rem;
  }

  .line {
    align-items: start;
    gap: 2px;
  }

  .fields {
    gap: 4px 6px;
  }

  .fields :global(.name) {
    flex: 1 1 6rem;
    width: 6rem;
  }

  .fields :global(label) {
    gap: 4px;
  }

  .fields :global([role='alert']) {
    order: 1;
    width: 100%;
  }
</style>
