<script lang="ts">
  import Plus from '~icons/plus.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import HeldLine from './HeldLine.svelte';
  import Purse from './Purse.svelte';
  import { belongingsText } from './words';

  /** With no character, what the party holds in common. */
  let { characterId, title }: { characterId: number | null; title: string } = $props();

  const t = $derived(belongingsText[screen.lang]);
  const held = live('belongings.get', () => ({ characterId }));
  const submission = new Submission();

  let name = $state('');
  let quantity = $state<number>();

  async function add(event: Event): Promise<void> {
    if ((await submission.send(event, 'gear.add', { characterId, name, quantity })).ok)
      [name, quantity] = ['', undefined];
  }
</script>

<section class="stack" aria-label={title}>
  <h3 class="clip">{title}</h3>
  {#if held.current}
    <Purse {characterId} held={held.current} />
    <ul class="stack">
      {#each held.current.things as line, index (index)}<HeldLine {characterId} {line} />{/each}
    </ul>
    <form class="row adding" onsubmit={add}>
      <NumberInput
        bind:value={quantity}
        aria-label={t.quantity}
        placeholder="1"
        aria-invalid={submission.blames('quantity')}
      />
      <input
        class="grow"
        autocomplete="off"
        bind:value={name}
        aria-label={t.newThing}
        placeholder={t.newThing}
        aria-invalid={submission.blames('name')}
      />
      <IconButton icon={Plus} type="submit" label={t.add} />
    </form>
    <ProblemText problem={submission.problem} />
  {/if}
</section>

<style>
  section {
    gap: 6px;
    padding: 8px 10px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius-leaf);
  }

  ul {
    gap: 2px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }

  section :global(.adding) {
    gap: 4px;
  }

  section :global(.adding [inputmode]) {
    flex: none;
    width: 3.25rem;
    padding-inline: 2px;
  }

  section :global(.adding input:not(:focus)) {
    border-style: dashed;
    background: none;
  }
</style>
