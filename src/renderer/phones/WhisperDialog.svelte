<script lang="ts">
  import { untrack } from 'svelte';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Key from '../ui/Key.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { heard } from './heard.svelte';
  import { liveParty } from './party.svelte';
  import { phonesText } from './words';

  let { characterId, onclose }: DialogProps & { characterId?: number } = $props();

  const t = $derived(phonesText[screen.lang]);
  const submission = new Submission();
  const party = liveParty();
  const latest = live('whisper.heard');

  // Chosen once: a phone that comes or goes must not change whom the GM is writing to.
  let toId = $state(untrack(() => characterId ?? phones.present[0]?.characterId));
  let text = $state('');

  const to = $derived(party().find(({ id }) => id === toId));
  const thread = live('whisper.list', () => (toId ? { characterId: toId } : null));

  $effect.pre(() => {
    toId ??= party()[0]?.id;
  });
  $effect(() => {
    const theirs = latest.current?.findLast((one) => one.characterId === toId);
    if (theirs) heard.read(theirs.characterId, theirs.id);
  });

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (to && (await submission.send(null, 'whisper.send', { characterId: to.id, text })).ok) text = '';
  }
</script>

<Dialog title={t.whispers} width="36rem" {onclose}>
  <form class="stack" onsubmit={send}>
    <Segmented
      label={t.to}
      options={party().map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={toId}
    />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="thread" role="log" aria-label={t.whispers} tabindex="0">
      <div class="stack">
        {#each thread.current ?? [] as line, index (index)}
          <p>
            <strong class="small dim">{line.fromPlayer ? to?.name : t.you}</strong>
            <span class="story secret">{line.text}</span>
          </p>
        {:else}
          <p class="dim">{party().length > 0 ? t.noWhisper : t.noParty}</p>
        {/each}
      </div>
    </div>
    <div class="row">
      <input
        class="grow"
        aria-label={t.whisperTo(to?.name ?? '')}
        placeholder={t.whisperTo(to?.name ?? '')}
        maxlength="1000"
        data-autofocus
        bind:value={text}
      />
      <button type="submit" class="button primary" disabled={!to}>{t.whisper}<Key chord="Enter" /></button>
    </div>
    {#if to && !phones.has(to.id)}<p class="small dim">{t.noPhone}</p>{/if}
    <ProblemText problem={submission.problem} />
  </form>
</Dialog>

<style>
  /* Reversed, so that it stays at the latest. */
  .thread {
    display: flex;
    flex-direction: column-reverse;
    height: 12rem;
    overflow-y: auto;
  }
</style>
