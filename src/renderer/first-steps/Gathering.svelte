<script lang="ts">
  import type { FirstSteps } from '@main/campaign/first-steps/operations';
  import { screen } from '../app/screen.svelte';
  import { openSheet } from '../roster/commands';
  import Avatar from '../ui/Avatar.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { firstStepsText } from './words';

  /** The party so far, and a line for the next of them. */
  let { party }: { party: FirstSteps['party'] } = $props();

  const t = $derived(firstStepsText[screen.lang]);
  const submission = new Submission();

  let nameField: HTMLInputElement;
  let name = $state('');
  let playedBy = $state('');

  async function add(event: SubmitEvent): Promise<void> {
    const sent = { name, playedBy };
    // Emptied at once, so that the next name can be typed straight on.
    name = playedBy = '';
    nameField.focus();
    const made = await submission.send(event, 'character.create', { kind: 'player', ...sent });
    if (!made.ok) ({ name, playedBy } = sent);
  }
</script>

<form class="row" onsubmit={add}>
  <input
    class="grow"
    aria-label={t.name}
    placeholder={t.name}
    aria-invalid={submission.blames('name')}
    autocomplete="off"
    bind:this={nameField}
    bind:value={name}
  />
  <input
    class="grow"
    aria-label={t.playedBy}
    placeholder={t.playedBy}
    autocomplete="off"
    bind:value={playedBy}
  />
  <button class={['button', { primary: party.length === 0 || name }]}>{t.add}</button>
</form>
<ProblemText problem={submission.problem} />
{#if party.length > 0}
  <ul class="row wrap">
    {#each party as { id, name: known, portrait, colour } (id)}
      <li>
        <button type="button" class="button" aria-label={t.sheetOf(known)} onclick={() => openSheet(id)}>
          <Avatar name={known} {portrait} {colour} size={20} /><span class="clip">{known}</span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  form,
  ul {
    gap: 6px;
  }

  li .button {
    max-width: 14rem;
    padding-left: 4px;
    border-radius: 99px;
  }
</style>
