<script lang="ts">
  import { formatDay } from '@shared/language/format';
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { ledgerText } from './words';

  let { characterId }: { characterId: number } = $props();

  const t = $derived(ledgerText[screen.lang]);
  const stamps = live('ledger.passport', () => ({ characterId }));
</script>

<section class="stack" aria-label={t.passport}>
  <h3>{t.passport}</h3>
  {#if stamps.current?.length === 0}<p class="small dim">{t.noStamps}</p>{/if}
  <ol class="row wrap">
    {#each stamps.current ?? [] as { stayId, world, colour, firstDay } (stayId)}
      <!-- No two stamps are ever pressed quite straight. -->
      <li style:--world={colour} style:rotate="{((stayId * 5) % 7) - 3}deg">
        <a href={hrefOf('worlds', 'stay', stayId)}>
          <span class="name clip">{world}</span>
          <span class="eyebrow">{formatDay(firstDay, screen.lang, 'medium')}</span>
        </a>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    margin-top: 12px;
  }

  ol {
    gap: 12px;
    padding: 4px;
  }

  a {
    display: grid;
    max-width: 12rem;
    padding: 5px 12px;
    border: 4px double var(--world);
    border-radius: var(--radius-leaf);
    text-align: center;
    text-decoration: none;
  }

  a:hover {
    background: var(--raised);
  }

  .name {
    font: 600 1rem var(--serif);
  }
</style>
