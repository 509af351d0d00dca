<script lang="ts">
  import { untrack } from 'svelte';
  import type { Belongings } from '@main/campaign/belongings/operations';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { belongingsText } from './words';

  interface Props {
    characterId: number | null;
    line: Belongings['things'][number];
    ondone: () => void;
  }

  let { characterId, line, ondone }: Props = $props();

  const t = $derived(belongingsText[screen.lang]);
  const submission = new Submission();
  const atHand = live('roster.atHand');
  const { name: expected, quantity: held = 1 } = untrack(() => line.item);
  const others = $derived([
    ...(characterId === null ? [] : [{ id: null, name: t.theParty }]),
    ...(atHand.current ?? []).filter(({ id, kind }) => id !== characterId && kind !== 'template'),
  ]);

  let quantity = $state<number | undefined>(held);
  let toId = $derived(others[0]?.id ?? null);

  async function give(event: Event): Promise<void> {
    const input = { characterId, place: line.place, expected, toId, quantity: quantity ?? 0 };
    if ((await submission.send(event, 'gear.give', input)).ok) ondone();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.target instanceof HTMLSelectElement) void give(event);
    if (event.key !== 'Escape') return;
    event.preventDefault();
    ondone();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys bubble up from its fields) -->
<form
  class="row wrap"
  aria-label={t.handOver(expected)}
  onsubmit={give}
  {onkeydown}
  {@attach (form) => form.querySelector<HTMLElement>('input, select')?.focus()}
>
  {#if held > 1}<NumberInput aria-label={t.howMany} bind:value={quantity} />{/if}
  <select class="grow" aria-label={t.to} bind:value={toId}>
    {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <button class="button primary">{t.give}</button>
  <button type="button" class="button quiet" onclick={ondone}>{t.cancel}</button>
  <ProblemText problem={submission.problem} />
</form>

<style>
  form {
    gap: 4px 6px;
    padding: 6px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
