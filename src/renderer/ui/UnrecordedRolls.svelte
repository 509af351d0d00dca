<script lang="ts">
  import { joined, plainText } from '@shared/journal/description';
  import { describeRoll } from '@shared/journal/rolls';
  import { sessionText } from '@shared/messages/sessions';
  import type { Unrecorded } from '@shared/problems/sessions';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';

  let { rolled }: Unrecorded = $props();

  const t = $derived(sessionText[screen.lang]);
  const open = live('session.current');

  async function start(button: HTMLElement): Promise<void> {
    // The button is about to go, and the next Enter should roll.
    const next = button.closest('form')?.querySelector<HTMLElement>('[type=submit]');
    if ((await act('session.start', {})).ok) next?.focus();
  }
</script>

<div class="stack" role="group" aria-label={t.unrecorded}>
  {#each rolled as facts, index (index)}
    {const { figure, title, verdict, tone, detail } = $derived(describeRoll(facts, screen.lang))}
    <output class="row">
      {#if figure}<span class={['figure', tone]}>{figure}</span>{/if}
      <span>
        {#if verdict}<strong class={tone}>{verdict}</strong>{/if}
        <span class="small dim">{joined([plainText(title), detail])}</span>
      </span>
    </output>
  {/each}
  <p class="row small">
    <span class="grow dim">{open.current ? t.recordedFromNow(open.current.number) : t.notRecorded}</span>
    {#if !open.current}
      <button type="button" class="button" onclick={({ currentTarget }) => start(currentTarget)}>
        {t.start}
      </button>
    {/if}
  </p>
</div>

<style>
  .figure {
    font-size: 1.5rem;
  }
</style>
