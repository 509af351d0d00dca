<script lang="ts">
  import { untrack } from 'svelte';
  import Trash from '~icons/trash.svelte';
  import { currencies, type LedgerLine } from '@shared/campaign/worlds';
  import { deleteAndSay } from '../app/deleting';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import SessionChoice from './SessionChoice.svelte';
  import { ledgerText, lineText } from './words';

  let { line, ondone }: { line: LedgerLine; ondone: () => void } = $props();

  const t = $derived(ledgerText[screen.lang]);
  const submission = new Submission();
  const held = untrack(() => line);

  let amount = $state<number | undefined>(held.amount);
  let { currency, reason, sessionId } = $state({ ...held });

  async function save(event: Event): Promise<void> {
    const changed = amount === held.amount ? undefined : (amount ?? 0);
    const input = { id: held.id, amount: changed, currency, reason, sessionId };
    if ((await submission.send(event, 'ledger.edit', input)).ok) ondone();
  }

  async function remove(): Promise<void> {
    if ((await deleteAndSay('ledger.delete', { id: held.id })).ok) ondone();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    ondone();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form
  class="row wrap grow"
  aria-label={t.correct}
  onsubmit={save}
  {onkeydown}
  {@attach (form) => form.querySelector('input')?.focus()}
>
  <NumberInput bind:value={amount} signed aria-label={t.amount} aria-invalid={submission.blames('amount')} />
  {#if held.skillId ?? held.advance}
    <span class="grow">{lineText(held, screen.lang)}</span>
  {:else}
    <select bind:value={currency} aria-label={t.points}>
      {#each currencies as each (each)}<option value={each}>{t.currencies[each]}</option>{/each}
    </select>
    <input class="reason" bind:value={reason} aria-label={t.reason} placeholder={t.reason} />
  {/if}
  <SessionChoice bind:sessionId none={t.noSession} />
  <span class="row">
    <button class="button primary">{t.save}</button>
    <button type="button" class="button" onclick={ondone}>{t.cancel}</button>
    <IconButton icon={Trash} label={t.remove} onclick={remove} />
  </span>
  <ProblemText problem={submission.problem} />
</form>

<style>
  .reason {
    flex: 1 1 7rem;
  }
</style>
