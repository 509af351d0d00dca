<script lang="ts">
  import type { Snippet } from 'svelte';
  import { joined } from '@shared/journal/description';
  import type { SeatView } from '@main/campaign/seats/view';
  import { screen } from '../../app/screen.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { seatText } from '../words';
  import HandoutCard from './HandoutCard.svelte';
  import Whispers from './Whispers.svelte';

  let { view, asks }: { view: SeatView; asks: Snippet } = $props();

  const t = $derived(seatText[screen.lang].story);
  const { world, whispers, handouts } = $derived(view);
  const { known, people, recaps } = $derived(view.story);
</script>

<header>
  <h1>{world.name}</h1>
  {#if world.daysLeft !== null}<p class="small dim">{t.hop(world.daysLeft)}</p>{/if}
</header>
{@render asks()}
<Whispers {whispers} />
{#each handouts as handout, index (index)}
  <HandoutCard {handout} alone={handout.alone} eyebrow={handout.alone ? t.alone : ''} />
{/each}
{#if known.length > 0}
  <section class="stack" aria-label={t.known}>
    <h2 class="eyebrow">{t.known}</h2>
    {#each known as text, index (index)}<p class="story">{text}</p>{/each}
  </section>
{/if}
{#if people.length > 0}
  <section class="stack" aria-label={t.people}>
    <h2 class="eyebrow">{t.people}</h2>
    {#each people as { name, role, portrait }, index (index)}
      <p class="row">
        <Avatar {name} {portrait} colour={null} /><span>{name} <span class="small dim">{role}</span></span>
      </p>
    {/each}
  </section>
{/if}
{#if recaps.length > 0}
  <section class="stack" aria-label={t.recaps}>
    <h2 class="eyebrow">{t.recaps}</h2>
    {#each recaps as { number, title, text }, index (index)}
      <details open={index === 0}>
        <summary class="tile">{joined([t.session(number), title])}</summary>
        <p class="story">{text}</p>
      </details>
    {/each}
  </section>
{/if}

<style>
  h1 {
    font-size: 1.5rem;
  }

  .story {
    font-size: 1.1875rem;
  }

  details p {
    padding: 8px 2px;
  }
</style>
