<script lang="ts">
  import { percent } from '@shared/language/format';
  import { rollWords } from '@shared/messages/rolls';
  import { shareNames } from '@shared/rules/games';
  import type { PoolPrompt } from '@main/campaign/seats/sum/pools';
  import { screen } from '../../../app/screen.svelte';
  import { link } from '../../link.svelte';
  import RollButtons from '../../rolls/RollButtons.svelte';
  import Stepper from '../../Stepper.svelte';
  import { seatText } from '../../words';

  let { prompt }: { prompt: PoolPrompt } = $props();

  const { lang } = $derived(screen);
  const t = $derived(seatText[lang].fight);
  const { share, other, defence, ticket } = $derived(prompt);
  const left = $derived((defence?.holds.length ?? 0) - 1);

  let chosen = $state<number>();

  const dice = $derived(chosen === undefined ? prompt.dice : Math.min(chosen, left));

  function roll(typed?: string): Promise<boolean> {
    return link.act('seat.rollPool', ticket, {
      successes: typed ? Number(typed) : undefined,
      defenceDice: defence ? dice : undefined,
    });
  }
</script>

{#if defence}
  <h2>{t.incoming(other, defence.successes)}</h2>
  <Stepper name={shareNames.defence[lang]} value={dice} most={left} onstep={(by) => (chosen = dice + by)} />
  <p class="small dim">{t.holds(percent(defence.holds[dice] ?? 0, lang), left - dice)}</p>
{:else}
  <h2>{shareNames[share][lang]} <span class="dim">{t.on(other)}</span></h2>
{/if}
{#if defence && dice === 0}
  <button type="button" class="button primary" disabled={!link.ready} onclick={() => roll()}>
    {t.takeIt}
  </button>
{:else}
  <RollButtons
    figure={rollWords[lang].dice(dice)}
    wanted={{ as: 'number', title: t.successes(dice) }}
    onroll={roll}
  />
{/if}
