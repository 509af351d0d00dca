<script lang="ts">
  import type { OwnAsk } from '@main/campaign/seats/rolls';
  import { screen } from '../../app/screen.svelte';
  import { link } from '../link.svelte';
  import { seatText } from '../words';
  import Test from './Test.svelte';

  let { ask }: { ask: OwnAsk } = $props();

  const t = $derived(seatText[screen.lang].roll);
  const { ticket, purpose, blind } = $derived(ask);
</script>

<section class={['card stack', { now: ticket }]} aria-label={t.asked}>
  <h2 class="eyebrow">{t.asked}</h2>
  {#if purpose}<p class="story">{purpose}</p>{/if}
  <Test chances={ask} onroll={ticket ? (given) => link.act('seat.answer', ticket, given) : undefined} />
  {#if !ticket}<p class="small dim">{t.others}</p>{/if}
  {#if blind}<p class="small secret">{t.blind}</p>{/if}
</section>
