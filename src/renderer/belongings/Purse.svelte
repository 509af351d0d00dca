<script lang="ts">
  import type { Belongings } from '@main/campaign/belongings/operations';
  import { screen } from '../app/screen.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import HeldLine from './HeldLine.svelte';
  import { belongingsText } from './words';

  let { characterId, held }: { characterId: number | null; held: Belongings } = $props();

  const t = $derived(belongingsText[screen.lang]);
  const submission = new Submission();
  const coins = $props.id();

  let amount = $state<number>();
  let coin = $state('');

  async function change(event: Event, by: number): Promise<void> {
    if ((await submission.send(event, 'purse.change', { characterId, amount: by, coin })).ok)
      [amount, coin] = [undefined, ''];
  }
</script>

<ul class="stack">
  {#each held.purse as line, index (index)}<HeldLine {characterId} {line} />{/each}
</ul>
<form class="row adding" onsubmit={(event) => change(event, amount ?? 0)}>
  <NumberInput
    bind:value={amount}
    signed
    aria-label={t.amount}
    placeholder="0"
    aria-invalid={submission.blames('amount')}
  />
  <input
    class="grow"
    list={coins}
    autocomplete="off"
    bind:value={coin}
    aria-label={t.coin}
    placeholder={held.home.money || t.coinHint}
    aria-invalid={submission.blames('coin')}
  />
  <datalist id={coins}>
    {#each held.purse as { item, place } (place)}<option value={item.name}></option>{/each}
  </datalist>
  <button class="button">{t.gain}</button>
  <button type="button" class="button" onclick={(event) => change(event, -Math.abs(amount ?? 0))}>
    {t.spend}
  </button>
</form>
<ProblemText problem={submission.problem} />

<style>
  ul {
    gap: 2px;
  }

  ul:empty {
    display: none;
  }
</style>
