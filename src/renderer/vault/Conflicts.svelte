<script lang="ts">
  import { conflictChoices, type ConflictChoice } from '@shared/files/vaults';
  import { screen } from '../app/screen.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { vaultText } from './words';

  /** The notes that were edited here, and whose files have changed too. */
  let { paths, conflicts = $bindable() }: { paths: string[]; conflicts: Record<string, ConflictChoice> } =
    $props();

  const t = $derived(vaultText[screen.lang]);
  const options = $derived(conflictChoices.map((value) => ({ value, label: t.choices[value] })));
  const mostShown = 200;

  function choiceOf(among: string[]): ConflictChoice | undefined {
    return conflictChoices.find((choice) => among.every((path) => (conflicts[path] ?? 'keep') === choice));
  }

  function choose(among: string[], choice: ConflictChoice = 'keep'): void {
    conflicts = { ...conflicts, ...Object.fromEntries(among.map((path) => [path, choice])) };
  }
</script>

{#snippet question(name: string, label: string, among: string[])}
  <div>
    <p class="small">{name}</p>
    <Segmented {label} {options} bind:value={() => choiceOf(among), (choice) => choose(among, choice)} />
  </div>
{/snippet}

<h3 class="eyebrow bad">{t.conflicts(paths.length)}</h3>
{#if paths.length > 1}{@render question(t.forAll, t.forAll, paths)}{/if}
{#each paths.slice(0, mostShown) as path (path)}{@render question(path, t.conflictOf(path), [path])}{/each}
{#if paths.length > mostShown}<p class="small dim">{t.more(paths.length - mostShown)}</p>{/if}
