<script lang="ts">
  import type { Owner } from '@shared/campaign/notes';
  import { matches } from '@shared/language/text';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { kindText } from '../app/kind-words';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { notesText, ownerTitle } from './words';

  let { id, onclose }: DialogProps & { id: number } = $props();

  const t = $derived(notesText[screen.lang]);
  const owners = live('notes.owners');
  const mostShown = 10;

  const submission = new Submission();
  let typed = $state('');
  const offers = $derived(
    [null, ...(owners.current ?? [])]
      .map((owner) => ({ owner, title: ownerTitle(owner, owner?.name ?? '', screen.lang) }))
      .filter(({ title }) => matches(title, typed))
      .slice(0, mostShown),
  );

  async function move(owner: Owner): Promise<void> {
    if ((await submission.send(null, 'note.update', { id, owner })).ok) onclose();
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    if (offers[0]) void move(offers[0].owner);
  }
</script>

<Dialog title={t.move} width="26rem" {onclose}>
  <form class="stack" {onsubmit}>
    <input bind:value={typed} aria-label={t.moveHint} placeholder={t.moveHint} autocomplete="off" />
    <ProblemText problem={submission.problem} />
    {#each offers as { owner, title }, index (index)}
      <button type="button" class="row" onclick={() => move(owner)}>
        <span class="grow clip">{title}</span>
        {#if owner}<span class="small dim">{kindText[screen.lang].kinds[owner.kind]}</span>{/if}
      </button>
    {/each}
  </form>
</Dialog>

<style>
  form {
    gap: 2px;
    min-height: 22rem;
  }

  button {
    padding: 5px 9px;
  }

  button:hover,
  input:focus + button {
    background: var(--raised);
  }
</style>
