<script lang="ts">
  import { tick } from 'svelte';
  import Plus from '~icons/plus.svelte';
  import X from '~icons/x.svelte';
  import type { Clue } from '@shared/campaign/tasks';
  import { screen } from '../../app/screen.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import NumberInput from '../../ui/NumberInput.svelte';
  import { wordChance } from '../wording';
  import { taskEditorText } from './words';

  let { clues = $bindable(), chances }: { clues: Clue[]; chances?: number[] } = $props();

  const t = $derived(taskEditorText[screen.lang]);

  let list = $state<HTMLElement>();
  let adder = $state<HTMLElement>();

  async function add(): Promise<void> {
    clues.push({ at: Math.max(0, ...clues.map(({ at }) => at)) + 2, text: '' });
    await tick();
    [...(list?.querySelectorAll<HTMLElement>('.grow') ?? [])].at(-1)?.focus();
  }

  function remove(index: number): void {
    clues.splice(index, 1);
    adder?.focus();
  }

  /** Clues come in runs: Enter goes on to the next, and only on an empty one does it begin the task. */
  function onkeydown(event: KeyboardEvent, { text }: Clue): void {
    if (event.key !== 'Enter' || !text.trim()) return;
    event.preventDefault();
    void add();
  }
</script>

<div class="stack" bind:this={list}>
  {#each clues as clue, index (clue)}
    {const chance = $derived(chances?.[index])}
    <div class="row">
      <NumberInput
        aria-label={t.clueAt(index + 1)}
        bind:value={() => clue.at || undefined, (at) => (clue.at = at ?? 0)}
      />
      <input
        class="grow secret"
        aria-label={t.clueText(index + 1)}
        placeholder={t.clueHint}
        autocomplete="off"
        bind:value={clue.text}
        onkeydown={(event) => onkeydown(event, clue)}
      />
      <span class="small chance">{chance === undefined ? '' : wordChance(chance, screen.lang)}</span>
      <IconButton icon={X} label={t.removeClue(index + 1)} onclick={() => remove(index)} />
    </div>
  {/each}
  <div>
    <button type="button" class="button" bind:this={adder} onclick={add}>
      <Plus size={14} />{t.addClue}
    </button>
  </div>
</div>

<style>
  .chance {
    min-width: 2.5rem;
    text-align: right;
  }
</style>
