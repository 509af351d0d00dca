<script lang="ts">
  import { joined } from '@shared/journal/description';
  import type { OwnLedger, Purchase } from '@main/campaign/seats/ledger';
  import { screen } from '../../app/screen.svelte';
  import Drawer from '../Drawer.svelte';
  import { link } from '../link.svelte';
  import { seatText } from '../words';

  let { ledger }: { ledger: OwnLedger } = $props();

  const { lang } = $derived(screen);
  const t = $derived(seatText[lang].sheet);

  let shopping = $state(false);
  let chosenTicket = $state<string | null>(null);
  let name = $state('');

  const priceOf = ({ price, currency }: Purchase): string => t.points[currency](price);
  const balance = $derived(
    joined([t.points.experience(ledger.experience), ledger.dream > 0 && t.points.dream(ledger.dream)]),
  );

  async function buy(event: SubmitEvent, { currency, ticket }: Purchase): Promise<void> {
    event.preventDefault();
    if (await link.act(currency === 'dream' ? 'seat.buySkill' : 'seat.spend', ticket, { name })) name = '';
  }
</script>

<section class="stack" aria-label={t.ledger}>
  <h2 class="eyebrow">{t.ledger}</h2>
  <details>
    <summary class="tile"><span class="grow">{balance}</span><span aria-hidden="true">▾</span></summary>
    <ul>
      {#each ledger.lines as { currency, amount, bought, session }, index (index)}
        <li class="row">
          <span class="figure">{amount < 0 ? '−' : '+'}</span>
          <span class="grow">{joined([t.points[currency](Math.abs(amount)), bought?.[lang]])}</span>
          {#if session !== null}<span class="small dim">{t.session(session)}</span>{/if}
        </li>
      {/each}
    </ul>
  </details>
  {#if ledger.purchases}<button type="button" class="button primary" onclick={() => (shopping = true)}>
      {t.spend}
    </button>{/if}
</section>
{#if shopping && ledger.purchases}
  <Drawer title={t.spend} onclose={() => (shopping = false)}>
    <p aria-live="polite"><strong>{balance}</strong> <span class="small dim">· {t.prices}</span></p>
    {#each ledger.purchases as purchase, index (index)}
      {const { ticket, from, to, asks } = $derived(purchase)}
      {const chosen = $derived(ticket !== null && ticket === chosenTicket)}
      <button
        type="button"
        class={['tile', { dim: !ticket }]}
        aria-pressed={chosen}
        disabled={!ticket}
        onclick={() => (chosenTicket = ticket)}
      >
        <span class="grow">
          {purchase.name[lang]} <span class="dim">{from === null ? t.isNew : `${from} → ${to}`}</span>
        </span>
        <span class="small">{priceOf(purchase)}</span>
      </button>
      {#if chosen}
        <form class="stack" onsubmit={(event) => buy(event, purchase)}>
          {#if asks}<input
              aria-label={t.asks[asks]}
              placeholder={t.asks[asks]}
              maxlength="60"
              required
              bind:value={name}
            />{/if}
          <button type="submit" class="button primary" disabled={!link.ready}>
            {t.buy(priceOf(purchase))}
          </button>
        </form>
      {/if}
    {/each}
  </Drawer>
{/if}

<style>
  li {
    padding: 6px 12px 0;
  }
</style>
