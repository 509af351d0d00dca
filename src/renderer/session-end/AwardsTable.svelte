<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attendee } from '@shared/campaign/sessions';
  import type { Currency } from '@shared/campaign/worlds';
  import { sessionText } from '@shared/messages/sessions';
  import { screen } from '../app/screen.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import type { Amounts } from './amounts.svelte';

  interface Props {
    attendance: Attendee[];
    currencies: readonly Currency[];
    amounts: Amounts;
    /** The box that says whether they were there. */
    check: Snippet<[Attendee]>;
  }

  let { attendance, currencies, amounts, check }: Props = $props();

  const t = $derived(sessionText[screen.lang]);
</script>

{#if attendance.length > 0}
  <table>
    <thead class="small dim">
      <tr>
        <th scope="col">{t.present}</th>
        {#each currencies as currency (currency)}<th scope="col">{t.currencies[currency]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      <tr class="all">
        <th scope="row">{t.allPresent}</th>
        {#each currencies as currency (currency)}
          <td>
            <NumberInput
              aria-label="{t.allPresent}, {t.currencies[currency]}"
              bind:value={() => amounts.forAll[currency], (amount) => amounts.setForAll(currency, amount)}
            />
          </td>
        {/each}
      </tr>
      {#each attendance as who (who.id)}
        <tr>
          <th scope="row">
            <label class="row">
              {@render check(who)}
              <span class={['clip', { dim: !who.present }]}>{who.name}</span>
            </label>
          </th>
          {#each currencies as currency (currency)}
            <td>
              <NumberInput
                aria-label="{who.name}, {t.currencies[currency]}"
                bind:value={() => amounts.of(who, currency), (amount) => amounts.set(who, currency, amount)}
              />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 21rem;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th {
    font-weight: 400;
    text-align: left;
  }

  thead th + th {
    width: 5.5rem;
    text-align: center;
    white-space: nowrap;
  }

  td {
    padding: 3px 0;
    text-align: center;
  }

  .all > * {
    padding-bottom: 7px;
    border-bottom: 1px solid var(--line);
    font-weight: 600;
  }

  .all + tr > * {
    padding-top: 7px;
  }
</style>
