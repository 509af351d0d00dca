<script lang="ts" module>
  /** Kept while they look at another tab. */
  let text = $state('');
</script>

<script lang="ts">
  import type { Whisper } from '@main/campaign/handouts/whispers';
  import type { SeatView } from '@main/campaign/seats/view';
  import { screen } from '../../app/screen.svelte';
  import { link } from '../link.svelte';
  import { seatText } from '../words';

  let { whispers }: Pick<SeatView, 'whispers'> = $props();

  const { story: t, roll } = $derived(seatText[screen.lang]);
  const inView = 3;
  const { lines, ticket } = $derived(whispers);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await link.act('seat.whisper', ticket, { text })) text = '';
  }
</script>

{#snippet said(some: Whisper[])}
  {#each some as line, index (index)}
    <div class={['card', line.fromPlayer ? 'own' : 'alone']}>
      <p class="eyebrow">{line.fromPlayer ? t.you : t.alone}</p>
      <p class="story">{line.text}</p>
    </div>
  {/each}
{/snippet}

{#if lines.length > inView}
  <details>
    <summary class="small dim">{t.earlier}</summary>
    <div class="stack">{@render said(lines.slice(0, -inView))}</div>
  </details>
{/if}
{#if lines.length > 0}<div class="stack" aria-live="polite">{@render said(lines.slice(-inView))}</div>{/if}
<form class="row" onsubmit={send}>
  <input
    class="grow"
    aria-label={t.whisper}
    placeholder={t.whisper}
    maxlength="1000"
    enterkeyhint="send"
    bind:value={text}
  />
  {#if text.trim()}<button type="submit" class="button primary" disabled={!link.ready}>
      {roll.send}
    </button>{/if}
</form>

<style>
  .story {
    margin-top: 2px;
    font-size: 1.25rem;
  }

  .own {
    margin-left: 2rem;
  }

  summary {
    padding: 13px 0;
  }
</style>
