<script lang="ts">
  import { untrack } from 'svelte';
  import type { SvelteSet } from 'svelte/reactivity';
  import { VList, type VListHandle } from 'virtua/svelte';
  import ArrowDown from '~icons/arrow-down.svelte';
  import ArrowUp from '~icons/arrow-up.svelte';
  import Pin from '~icons/pin.svelte';
  import type { Listing } from '@shared/campaign/roster';
  import { joined } from '@shared/journal/description';
  import { hrefOf } from '../../app/route.svelte';
  import { screen } from '../../app/screen.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { rosterText } from '../words';
  import { columns, type Column, type Order } from './sifting';
  import { charactersText } from './words';

  interface Props {
    listings: Listing[];
    order: Order;
    selection: SvelteSet<number>;
    openId: number | undefined;
    worldName: (id: number | null) => string;
  }

  let { listings, order = $bindable(), selection, openId, worldName }: Props = $props();

  const t = $derived(charactersText[screen.lang]);
  const words = $derived(rosterText[screen.lang]);
  const selected = $derived(listings.filter(({ id }) => selection.has(id)).length);

  let list = $state<VListHandle>();
  let lastTicked = 0;

  $effect(() => {
    const id = openId;
    const index = untrack(() => listings.findIndex((listing) => listing.id === id));
    if (index >= 0) list?.scrollToIndex(index, { align: 'nearest' });
  });

  function select(some: Listing[], on: boolean): void {
    for (const { id } of some) selection[on ? 'add' : 'delete'](id);
  }

  /** With Shift, everyone from the last box that was ticked. */
  function tick(event: MouseEvent & { currentTarget: HTMLInputElement }, index: number): void {
    const from = event.shiftKey ? lastTicked : index;
    select(listings.slice(Math.min(from, index), Math.max(from, index) + 1), event.currentTarget.checked);
    lastTicked = index;
  }

  function sortBy(column: Column): void {
    order = { column, reversed: order.column === column ? !order.reversed : column === 'lastSeen' };
  }
</script>

<div class="line heads">
  <input
    type="checkbox"
    aria-label={t.selectAll}
    checked={selected === listings.length}
    indeterminate={selected > 0 && selected < listings.length}
    onchange={(event) => select(listings, event.currentTarget.checked)}
  />
  {#each columns as column (column)}
    <button
      type="button"
      class={['row small dim', { wide: column !== 'name' }]}
      aria-label={t.sortBy(t.columns[column])}
      aria-pressed={order.column === column}
      onclick={() => sortBy(column)}
    >
      <span class="clip">{t.columns[column]}</span>
      {#if order.column === column}{#if order.reversed}<ArrowUp size={12} />{:else}<ArrowDown
            size={12}
          />{/if}{/if}
    </button>
  {/each}
</div>
<div class="list">
  <VList bind:this={list} data={listings} getKey={({ id }) => id} itemSize={44}>
    {#snippet children(listing, index)}
      {const { id, name, kind, role, dead, tags } = $derived(listing)}
      <div class={['line', { open: id === openId }]}>
        <input
          type="checkbox"
          aria-label={t.select(name)}
          checked={selection.has(id)}
          onclick={(event) => tick(event, index)}
        />
        <a class="row" href={hrefOf('characters', id)} aria-current={id === openId}>
          <Avatar {name} portrait={listing.portrait} colour={listing.colour} size={30} />
          <span class="grow names">
            <span class="clip">{name}</span>
            <span class="small dim clip">
              {joined([dead && words.dead, role, ...tags.map((tag) => `#${tag}`)])}
            </span>
          </span>
          {#if listing.pinned}<Pin size={13} label={words.places.pinned} />{/if}
        </a>
        {#each [words.kinds[kind], worldName(listing.worldId), listing.faction, words.attitudes[listing.attitude], listing.lastSeen] as cell, at (at)}
          <span class="wide dim clip">{cell}</span>
        {/each}
      </div>
    {/snippet}
  </VList>
</div>

<style>
  .list {
    flex: 1;
    min-height: 88px;
  }

  .line {
    position: relative;
    display: grid;
    grid-template-columns: 16px minmax(0, 5fr) repeat(3, minmax(0, 2.2fr)) repeat(2, minmax(0, 1.5fr));
    align-items: center;
    gap: 10px;
    height: 44px;
    padding: 0 6px;
    border-radius: 8px;
  }

  .heads {
    flex: none;
    height: 32px;
    border-bottom: 1px solid var(--line);
    border-radius: 0;
  }

  .heads button {
    gap: 4px;
    min-height: 24px;
  }

  .list .line:hover,
  .open {
    background: var(--raised);
  }

  .open {
    box-shadow: inset 2px 0 var(--gold);
  }

  a {
    text-decoration: none;
  }

  /* The whole line opens the sheet, except around its box. */
  a::after {
    position: absolute;
    inset: 0 0 0 30px;
    content: '';
  }

  .names {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  @container (width < 600px) {
    .line {
      grid-template-columns: 16px minmax(0, 1fr);
    }

    .wide {
      display: none;
    }
  }
</style>
