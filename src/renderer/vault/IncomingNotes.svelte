<script lang="ts">
  import { noteUses, type NoteUse } from '@shared/files/vaults';
  import { matches } from '@shared/language/text';
  import type { Value } from '@main/api';
  import { screen } from '../app/screen.svelte';
  import { vaultText } from './words';

  type Notes = Value<'vault.preview'>['notes'];

  let {
    title,
    notes,
    uses = $bindable(),
  }: { title: string; notes: Notes; uses: Record<string, NoteUse> } = $props();

  const t = $derived(vaultText[screen.lang]);
  const mostShown = 200;

  let typed = $state('');

  const shown = $derived(typed ? notes.filter(({ path }) => matches(path, typed)) : notes);
  const declared = $derived(notes.filter(({ declared, use }) => declared && declared !== use));

  function choose(among: Notes, useOf: (note: Notes[number]) => NoteUse): void {
    uses = { ...uses, ...Object.fromEntries(among.map((note) => [note.path, useOf(note)])) };
  }

  function chooseForAll({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    choose(shown, () => select.value as NoteUse);
    select.value = '';
  }
</script>

{#snippet options()}
  {#each noteUses as use (use)}<option value={use}>{t.uses[use]}</option>{/each}
{/snippet}

<div class="stack grow">
  <h3 class="eyebrow">{title}</h3>
  {#if notes.length > 1}
    <div class="row">
      <input type="search" class="grow" aria-label={t.filter} placeholder={t.filter} bind:value={typed} />
      {#if shown.length > 1}
        <select aria-label={t.allAs(shown.length)} value="" onchange={chooseForAll}>
          <option value="" disabled>{t.allAs(shown.length)}</option>
          {@render options()}
        </select>
      {/if}
    </div>
  {/if}
  {#if declared.length > 0}
    <label class="row small">
      <input
        type="checkbox"
        checked={declared.every((note) => uses[note.path] === note.declared)}
        onchange={({ currentTarget: { checked } }) =>
          choose(declared, (note) => (checked && note.declared) || note.use)}
      />
      {t.declared(declared.length)}
    </label>
  {/if}
  <ul aria-label={t.notes}>
    {#each shown.slice(0, mostShown) as note (note.path)}
      {const { path, fate } = $derived(note)}
      {const cut = $derived(path.lastIndexOf('/'))}
      <li class="row">
        <span class="grow clip" title={path}>
          {path.slice(cut + 1)} <span class="small dim">{path.slice(0, cut + 1)}</span>
        </span>
        <span class={['chip', { good: fate === 'add', dim: fate === 'same', bad: fate === 'conflict' }]}>
          {t.fates[fate]}
        </span>
        <select
          aria-label={t.useOf(path)}
          value={uses[path] ?? note.use}
          onchange={({ currentTarget: { value } }) => choose([note], () => value as NoteUse)}
        >
          {@render options()}
        </select>
      </li>
    {/each}
    {#if shown.length > mostShown}<li class="dim">{t.more(shown.length - mostShown)}</li>{/if}
  </ul>
</div>

<style>
  ul {
    padding-right: 4px;
    overflow-y: auto;
  }

  li {
    padding: 4px 0;
    border-bottom: 1px solid var(--line);
  }

  select,
  .chip {
    flex: none;
    width: auto;
  }
</style>
