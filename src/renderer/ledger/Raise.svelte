<script lang="ts">
  import { advanceText } from '@shared/rules/advances';
  import type { Offer } from '@main/campaign/ledger/advances';
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { ledgerText } from './words';

  /** Spends experience on the sheet. */
  let { characterId }: { characterId: number } = $props();

  const t = $derived(ledgerText[screen.lang]);
  const offers = live('ledger.offers', () => ({ characterId }));
  const submission = new Submission();

  let list = $state<HTMLElement>();
  let key = $state('');
  let name = $state('');
  const chosen = $derived(offers.current?.find((offer) => offer.key === key));
  let price = $derived(chosen?.price);

  function groupOf({ what, from, asks }: Offer): keyof typeof t.offers {
    return what.kind === 'skill' && from === null && !asks ? 'newSkill' : what.kind;
  }

  const groups = $derived(Map.groupBy(offers.current ?? [], groupOf));

  function textOf({ what, name, from, to, asks }: Offer): string {
    if (asks) return t.asked[asks](name[screen.lang], to);
    return advanceText(what.kind, name, to, screen.lang) + (from === null ? '' : ` (${t.now(from)})`);
  }

  async function spend(event: Event): Promise<void> {
    if (!(await submission.send(event, 'ledger.spend', { characterId, key, name, price })).ok) return;
    [key, name] = ['', ''];
    list?.focus();
  }
</script>

{#if offers.current?.length}
  <form class="stack" aria-label={t.raise} onsubmit={spend}>
    <select
      bind:this={list}
      bind:value={() => chosen?.key ?? '', (picked) => (key = picked)}
      aria-label={t.raise}
    >
      <option value="">{t.raise}…</option>
      {#each ['skill', 'score', 'talent', 'newSkill'] as const as group (group)}
        {#if groups.has(group)}
          <optgroup label={t.offers[group]}>
            {#each groups.get(group) ?? [] as offer (offer.key)}
              <option value={offer.key}>{textOf(offer)} · {t.costs(offer.price)}</option>
            {/each}
          </optgroup>
        {/if}
      {/each}
    </select>
    {#if chosen}
      <div class="row wrap">
        {#if chosen.asks}
          <input
            class="name"
            bind:value={name}
            aria-label={t.asks[chosen.asks]}
            placeholder={t.asks[chosen.asks]}
            aria-invalid={submission.blames(chosen.asks)}
          />
        {/if}
        <label class="row"><span class="small dim">{t.price}</span><NumberInput bind:value={price} /></label>
        <a class="small dim grow" href={hrefOf('rules', 'house', chosen.game)}>{t.housePrice}</a>
        <button class="button primary">{t.raiseIt}</button>
      </div>
    {/if}
    <ProblemText problem={submission.problem} />
  </form>
{/if}

<style>
  .name {
    flex: 1 1 100%;
  }
</style>
