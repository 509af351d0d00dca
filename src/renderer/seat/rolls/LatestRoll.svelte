<script lang="ts">
  import type { OwnRoll } from '@main/campaign/seats/rolls';
  import { screen } from '../../app/screen.svelte';
  import Drawer from '../Drawer.svelte';
  import { link } from '../link.svelte';
  import { seatText } from '../words';
  import RollButtons from './RollButtons.svelte';
  import Told from './Told.svelte';

  let { roll }: { roll: OwnRoll } = $props();

  const t = $derived(seatText[screen.lang].roll);
  const { description, reroll, swap } = $derived(roll);

  /** The ticket of the roll that they meant: another may have come since. */
  let rerolling = $state<string | null>(null);
</script>

<section class="card stack" aria-label={t.latest} aria-live="polite">
  <Told description={description[screen.lang]} />
  {#if reroll ?? swap}
    <div class="choices">
      {#if swap}
        <button
          type="button"
          class="button"
          disabled={!link.ready}
          onclick={() => link.act('seat.swap', swap)}
        >
          {t.swap}
        </button>
      {/if}
      {#if reroll}<button type="button" class="button" onclick={() => (rerolling = reroll)}>
          {t.reroll}
        </button>{/if}
    </div>
  {/if}
</section>
{#if rerolling && rerolling === reroll}
  <Drawer title={t.reroll} onclose={() => (rerolling = null)}>
    <Told description={description[screen.lang]} />
    <RollButtons onroll={(dice) => link.act('seat.reroll', reroll, { dice })} />
  </Drawer>
{/if}
