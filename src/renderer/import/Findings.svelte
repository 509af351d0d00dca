<script lang="ts">
  import { explainRow } from '@shared/files/explain-row';
  import { importText } from '@shared/messages/imports';
  import { gameTraits } from '@shared/rules/traits';
  import { screen } from '../app/screen.svelte';
  import type { Found, Preview } from './preview.svelte';

  let { preview, found }: { preview: Preview; found: Found } = $props();

  const t = $derived(importText[screen.lang]);
  const addSkills = $derived(preview.choices.addSkills ?? false);
  const unknownSkills = $derived(
    found.problems.some(({ problem }) => problem.code === 'import.unknownSkill'),
  );
</script>

<div class="stack grow">
  {#if found.problemCount > 0}
    <h3 class="eyebrow">{t.problems(found.problemCount)}</h3>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
    <ul class="problems bad" aria-label={t.problems(found.problemCount)} tabindex="0">
      {#each found.problems as problem, index (index)}<li>{explainRow(problem, screen.lang)}</li>{/each}
      {#if found.problemCount > found.problems.length}<li>
          {t.more(found.problemCount - found.problems.length)}
        </li>{/if}
    </ul>
  {:else if found.keptInNotes.length === 0}
    <p class="good">{t.noProblem}</p>
  {/if}
  {#if found.keptInNotes.length > 0}<p>{t.keptInNotes(found.keptInNotes)}</p>{/if}
  {#if found.layout && gameTraits[found.game].openLists && (unknownSkills || addSkills)}
    <label class="row">
      <input type="checkbox" checked={addSkills} onchange={() => preview.choose({ addSkills: !addSkills })} />
      {t.addSkills}
    </label>
  {/if}
  {#if found.learned.length > 0}<p>{t.learned(found.learned)}</p>{/if}

  <h3 class="eyebrow">{t.found(found.total)}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (likewise) -->
  <ul class="characters" aria-label={t.found(found.total)} tabindex="0">
    {#each found.characters as { row, name, role, fate, figures } (row)}
      <li>
        <div class="row">
          <span class="grow clip"><strong>{name}</strong> <span class="dim">{role}</span></span>
          <span class={['chip', { good: fate === 'add', dim: fate === 'skip' }]}>{t.fates[fate]}</span>
        </div>
        <div class="row wrap small figures">
          {#each figures as figure, index (index)}
            <span><span class="dim">{figure.name[screen.lang]}</span> {figure.value}</span>
          {/each}
        </div>
      </li>
    {/each}
    {#if found.total > found.characters.length}<li class="dim">
        {t.more(found.total - found.characters.length)}
      </li>{/if}
  </ul>
</div>

<style>
  ul {
    padding-right: 4px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  li {
    padding: 5px 0;
    border-bottom: 1px solid var(--line);
  }

  .problems {
    flex: none;
    max-height: 35%;
    font-size: 0.8125rem;
  }

  .figures {
    gap: 0 10px;
  }
</style>
