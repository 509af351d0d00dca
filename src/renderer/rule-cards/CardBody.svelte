<script lang="ts">
  import { textOf, type Card } from '@shared/rule-cards/card';
  import { screen } from '../app/screen.svelte';
  import { rulesText } from '../house-rules/words';
  import MarkTag from '../ui/MarkTag.svelte';

  let { card }: { card: Card } = $props();
</script>

<div class="stack">
  {#each card.parts as part, index (index)}
    {#if 'text' in part}
      <p>
        <span class="mark"><MarkTag mark={part.mark} /></span>
        {#each part.text[screen.lang].split('*') as words, place (place)}
          {#if place % 2}<strong>{words}</strong>{:else}{words}{/if}
        {/each}
      </p>
    {:else if part.rows.length > 0}
      <table>
        <thead>
          <tr class="small dim">
            {#each part.head as cell, column (column)}<th scope="col">{textOf(cell, screen.lang)}</th>{/each}
            {#if part.rows[0]?.mark}<th scope="col" class="source">{rulesText[screen.lang].source}</th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each part.rows as { cells: [first = '', ...others], mark }, row (row)}
            <tr>
              <th scope="row">{textOf(first, screen.lang)}</th>
              {#each others as cell, column (column)}<td>{textOf(cell, screen.lang)}</td>{/each}
              {#if mark}<td class="source"><MarkTag {mark} /></td>{/if}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
  {/each}
</div>

<style>
  .stack {
    gap: 9px;
    overflow-wrap: break-word;
  }

  .mark {
    float: right;
    margin: -1px -4px -2px 6px;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 3px 6px 3px 0;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: left;
    vertical-align: baseline;
  }

  tbody th {
    font-weight: 600;
  }

  .source {
    padding-right: 0;
    text-align: right;
  }
</style>
