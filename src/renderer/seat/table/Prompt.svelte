<script lang="ts">
  import { signed } from '@shared/language/format';
  import type { FightPrompt } from '@main/campaign/seats/fight';
  import { screen } from '../../app/screen.svelte';
  import { link } from '../link.svelte';
  import RollButtons from '../rolls/RollButtons.svelte';
  import Test from '../rolls/Test.svelte';
  import { seatText } from '../words';
  import Attack from './sigil/Attack.svelte';
  import Declaration from './sum/Declaration.svelte';
  import Pool from './sum/Pool.svelte';

  let { prompt, round }: { prompt: FightPrompt; round: number } = $props();

  const t = $derived(seatText[screen.lang].fight);
</script>

{#if prompt.kind === 'declare'}
  {#key round}<Declaration {prompt} />{/key}
{:else if prompt.kind === 'attack'}
  <Attack {prompt} />
{:else}
  <!-- Dice that were being typed for one roll are never sent for the next. -->
  {#key prompt.ticket}
    <section class="card now stack">
      {#if prompt.kind === 'pool'}
        <Pool {prompt} />
      {:else if prompt.kind === 'initiative'}
        {const { dice: count, bonuses, ticket } = $derived(prompt)}
        <h2>{t.initiative}</h2>
        <p class="dim">
          {[
            t.highest(count),
            ...bonuses.map(({ amount, name }) => `${name?.[screen.lang] ?? ''} ${signed(amount)}`),
          ].join(', ')}
        </p>
        <RollButtons
          wanted={{ as: 'd10', count, title: t.faces(count) }}
          onroll={(dice) => link.act('seat.initiative', ticket, { dice })}
        />
      {:else if prompt.kind === 'dodge'}
        {const { ticket, other } = $derived(prompt)}
        <h2 class="eyebrow">{t.hitsYou(other)}</h2>
        <Test chances={prompt} onroll={(given) => link.act('seat.dodge', ticket, given)} />
        <button
          type="button"
          class="button"
          disabled={!link.ready}
          onclick={() => link.act('seat.dodge', ticket, { waived: true })}
        >
          {t.takeIt}
        </button>
      {:else}
        {const { ticket, other, formula } = $derived(prompt)}
        <h2>{t.damage} <span class="dim">{t.on(other)}</span></h2>
        <RollButtons
          figure={formula}
          wanted={{ as: 'number', title: t.total(formula) }}
          onroll={(typed) => link.act('seat.damage', ticket, { total: typed ? Number(typed) : undefined })}
        />
      {/if}
    </section>
  {/key}
{/if}
