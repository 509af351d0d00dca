<script lang="ts">
  import { joined } from '@shared/journal/description';
  import type { SeatRequest } from '@main/workspace/phones/table';
  import { act } from '../app/call';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import Key from '../ui/Key.svelte';
  import { phonesText } from './words';

  /** The `first` is the one that the key seats. */
  let { request, first }: { request: SeatRequest; first: boolean } = $props();

  const t = $derived(phonesText[screen.lang]);
  const { name, number, characterId } = $derived(request);
  const second = $derived(phones.table?.seats.some((seat) => seat.characterId === characterId));
</script>

<div class="row wrap">
  <p class="grow">
    {characterId === null ? t.asksNew(name) : t.asks(name)}
    <span class="small dim">{joined([second && t.second, t.number(number)])}</span>
  </p>
  <div class="row">
    <button type="button" class="button" onclick={() => act('phones.decline', { number })}>
      {t.decline}
    </button>
    <button type="button" class="button primary" onclick={() => act('phones.accept', { number })}>
      {t.accept}{#if first}<Key chord="shift+y" />{/if}
    </button>
  </div>
</div>

<style>
  p {
    overflow-wrap: anywhere;
  }

  .wrap {
    justify-content: end;
  }

  p.grow {
    flex-basis: 10rem;
  }
</style>
