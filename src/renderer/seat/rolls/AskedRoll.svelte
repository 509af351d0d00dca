<script lang="ts">
  import type { OwnAsk } from '@main/campaign/seats/rolls';
  import { screen } from '../../app/screen.svelte';
  import { link } from '../link.svelte';
  import { seatText } from '../words';
  import Test from './Test.svelte';

  let { ask, onrolled }: { ask: OwnAsk; onrolled: () => void } = $props();

  const t = $derived(seatText[screen.lang].roll);
  const { ticket, purpose, blind } = $derived(ask);

  async function answer(given: { dice?: string; bone: boolean }): Promise<boolean> {
    // Read now: this card is gone by the time of the reply.
    const show = blind ? undefined : onrolled;
    const done = await link.act('seat.answer', ticket, given);
    if (done) show?.();
    return done;
  }
</script>

<section class={['card stack', { now: ticket }]} aria-label={t.asked}>
  <h2 class="eyebrow">{t.asked}</h2>
  {#if purpose}<p class="story">{purpose}</p>{/if}
  <Test chances={ask} onroll={ticket ? answer : undefined} />
  {#if !ticket}<p class="small dim">{t.others}</p>{/if}
  {#if blind}<p class="small secret">{t.blind}</p>{/if}
</section>
