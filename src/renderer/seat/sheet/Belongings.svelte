<script lang="ts">
  import type { OwnSheet, Possession } from '@main/campaign/seats/sheet';
  import { screen } from '../../app/screen.svelte';
  import { link } from '../link.svelte';
  import TwoTaps from '../TwoTaps.svelte';
  import { seatText } from '../words';

  let { sheet }: { sheet: OwnSheet } = $props();

  const t = $derived(seatText[screen.lang].sheet);
  const texts = $derived(
    Object.entries(sheet.texts).filter(([, text]) => text) as [keyof typeof t.texts, string][],
  );
</script>

{#snippet list(title: string, things: Possession[])}
  {#if things.length > 0}
    <section class="stack" aria-label={title}>
      <h2 class="eyebrow">{title}</h2>
      <ul class="stack">
        {#each things as { name, figure, description }, index (index)}
          <li>
            <p class="row"><span class="grow">{name}</span><span class="figure">{figure}</span></p>
            {#if description}<p class="small dim">{description}</p>{/if}
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

{@render list(t.lists.talents, sheet.talents)}
{#if sheet.powers.length > 0}
  <section class="stack" aria-label={t.lists.powers}>
    <h2 class="eyebrow">{t.lists.powers}</h2>
    {#each sheet.powers as { name, cost, text, ticket }, index (index)}
      <div class="row">
        <div class="grow">
          <p>{name}</p>
          {#if text}<p class="small dim">{text}</p>{/if}
        </div>
        {#if ticket}<TwoTaps
            label={t.usePower(cost)}
            sure={t.sure}
            run={() => link.act('seat.spendBones', ticket)}
          />{/if}
      </div>
    {/each}
  </section>
{/if}
{#each ['weapons', 'armour', 'gear', 'purse'] as const as name (name)}{@render list(
    t.lists[name],
    sheet[name],
  )}{/each}
{@render list(t.party, sheet.partyThings)}
{#each texts as [field, text] (field)}
  <section>
    <h2 class="eyebrow">{t.texts[field]}</h2>
    <p class="story">{text}</p>
  </section>
{/each}
