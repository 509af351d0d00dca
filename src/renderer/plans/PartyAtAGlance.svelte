<script lang="ts">
  import type { CharacterView } from '@shared/campaign/characters';
  import { screen } from '../app/screen.svelte';
  import { conditionText } from '../condition/words';
  import { openRoll } from '../rolls/panel.svelte';
  import { plansText } from './words';

  /** Who is best at what. Each figure rolls it. */
  let { party }: { party: CharacterView[] } = $props();

  const t = $derived(plansText[screen.lang]);
  const seated = $derived(party.filter(({ sheet }) => sheet));
  const columns = $derived(seated[0]?.scores ?? []);
  const best = $derived(
    columns.map((_, at) => {
      const totals = seated.map(({ scores }) => scores[at]?.total ?? 0);
      return Math.max(...totals) > Math.min(...totals) ? Math.max(...totals) : undefined;
    }),
  );
</script>

{#if seated.length > 0}
  <table aria-label={t.party}>
    <thead>
      <tr>
        <th scope="col" class="who"><span class="visually-hidden">{t.character}</span></th>
        {#each columns as { id, name } (id)}
          <th scope="col" class="clip dim" title={name[screen.lang]}>{name[screen.lang]}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each seated as { id: characterId, name: who, game, scores } (characterId)}
        <tr>
          <th scope="row" class="clip who" title={who}>{who}</th>
          {#each scores as { id, name, total }, at (id)}
            <td>
              <button
                type="button"
                class={total === best[at] ? 'figure' : 'dim'}
                aria-label="{who} · {conditionText[screen.lang].rollTest(
                  name[screen.lang],
                  String(total ?? ''),
                )}"
                onclick={() => openRoll({ characterId, game, score: id })}
              >
                {total ?? '–'}
              </button>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th {
    position: relative;
    font-weight: 400;
  }

  thead th {
    padding: 0 2px 3px;
    font-size: 0.6875rem;
  }

  .who {
    width: 22%;
    text-align: left;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  button {
    width: 100%;
    min-height: 28px;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  button:hover {
    box-shadow: inset 0 0 0 1px var(--gold);
  }
</style>
