<script lang="ts">
  import type { CharacterView } from '@shared/campaign/characters';
  import type { TestRequest } from '@shared/rules/test-request';
  import { screen } from '../app/screen.svelte';
  import { conditionText } from '../condition/words';
  import { openRoll } from '../rolls/panel.svelte';

  /** A character's scores and skills. Each is a button that rolls it. */
  let { character, inline = false }: { character: CharacterView; inline?: boolean } = $props();

  const t = $derived(conditionText[screen.lang]);
</script>

{#snippet number(name: string, level: number, value: number | null, request: TestRequest)}
  <button
    type="button"
    aria-label={t.rollTest(name, String(value ?? ''))}
    title={level > 0 ? t.atLevel(name, level) : name}
    onclick={() => {
      openRoll({ characterId: character.id, game: character.game, ...request });
    }}
  >
    <span class="dim clip">{name}</span>
    {#if level > 0}<i style:--level={level}></i>{/if}
    <span class="figure">{value ?? '–'}</span>
  </button>
{/snippet}

<div class={inline ? 'chips' : ['tiles', character.game]}>
  {#each character.scores as { id, name, total } (id)}
    {@render number(name[screen.lang], 0, total, { score: id })}
  {/each}
</div>
{#if character.skills.length > 0}
  <div class="chips">
    {#each character.skills as { skill, name, focus, level, target }, index (index)}
      {@render number(name[screen.lang], level, target, { skill, focus })}
    {/each}
  </div>
{/if}

<style>
  button {
    display: flex;
    min-width: 0;
    background: var(--leaf);
    font-size: var(--small);
  }

  button:hover {
    box-shadow: inset 0 0 0 1px var(--gold);
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 4px;
  }

  .sigil {
    grid-template-columns: 1fr 1fr;
  }

  .tiles button {
    flex-direction: column;
    padding: 3px 5px;
    font-size: 0.6875rem;
  }

  .sigil button {
    flex-direction: row;
    align-items: center;
    justify-content: space-between;
    padding-right: 6px;
  }

  /* A stroke for each level. */
  i {
    flex: none;
    width: calc(var(--level) * 4px - 2px);
    height: 9px;
    background: repeating-linear-gradient(90deg, var(--dim) 0 2px, transparent 0 4px);
  }

  .tiles .figure {
    font-size: 0.9375rem;
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  .chips button {
    align-items: center;
    gap: 6px;
    min-height: 24px;
    padding: 0 7px;
  }
</style>
