<script lang="ts">
  import { act } from '../app/call';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { chordOfEvent } from '../app/keys';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import { openHandouts, openWhispers } from './open';
  import OpenForm from './OpenForm.svelte';
  import Request from './Request.svelte';
  import Seats from './Seats.svelte';
  import { phonesText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(phonesText[screen.lang]);
  const { table } = $derived(phones);
  /** In milliseconds: time enough to take a phone out and scan. */
  const patience = 30_000;

  let helping = $state(false);

  const unreached = $derived(table?.reached === false && phones.present.length === 0);

  $effect(() => {
    if (!unreached) return undefined;
    const timer = setTimeout(() => (helping = true), patience);
    return () => clearTimeout(timer);
  });

  /** A dialog keeps the page's keys from it, and this is where the GM is when the players ask. */
  function onkeydown(event: KeyboardEvent): void {
    const [request] = table?.requests ?? [];
    const inFront = document.querySelectorAll(':modal').length === 1;
    if (request && inFront && !event.repeat && chordOfEvent(event) === 'shift+y')
      void act('phones.accept', request);
  }
</script>

<svelte:window {onkeydown} />

{#snippet footer()}
  <button type="button" class="button" onclick={() => openWhispers()}>{t.whisper}…</button>
  <button type="button" class="button" onclick={openHandouts}>{t.handOut}</button>
  <span class="grow"></span>
  <button type="button" class="button" onclick={() => act('phones.close', {})}>{t.close}</button>
{/snippet}

<Dialog title={t.title} width={table ? '50rem' : '38rem'} {onclose} footer={table ? footer : undefined}>
  {#if table}
    {const { url, onDisplay, seats, requests } = $derived(table)}
    <div class="columns">
      <div class="stack">
        <QrCode text={url} label={t.code} />
        <p class="small"><span class="dim">{t.scan}</span> <strong class="url">{url}</strong></p>
        <label class="row">
          <input
            type="checkbox"
            checked={onDisplay}
            onchange={() => act('phones.invite', { onDisplay: !onDisplay })}
          />
          {t.onDisplay}
        </label>
      </div>
      <div class="stack">
        {#if table.addressGone}
          <p class="bad" role="alert">{t.addressGone(table.address)}</p>
          <button type="button" class="button" onclick={() => act('phones.close', {})}>{t.reopen}</button>
        {/if}
        {#if table.portMoved}<p>{t.portMoved}</p>{/if}
        <div class="stack" aria-live="polite">
          {#each requests as request, index (request.number)}<Request {request} first={index === 0} />{/each}
        </div>
        <h3 class="eyebrow">{t.seats}</h3>
        {#if seats.length > 0}<Seats {seats} />{:else}<p class="dim">{t.nobody}</p>{/if}
        {#each ['creating', 'spending'] as const as what (what)}
          <label class="row">
            <input
              type="checkbox"
              checked={table[what]}
              onchange={() => act('phones.allow', { [what]: !table[what] })}
            />
            {t[what]}
          </label>
        {/each}
        <details bind:open={helping}>
          <summary class="dim">{t.help}</summary>
          {#if unreached}<p>{t.unreached}</p>{/if}
          <ul class="small">
            {#each t.checks as check (check)}<li>{check}</li>{/each}
          </ul>
        </details>
      </div>
    </div>
  {:else}
    <OpenForm />
  {/if}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: 16rem minmax(0, 1fr);
    gap: 20px;
  }

  .url {
    display: block;
    overflow-wrap: anywhere;
    user-select: all;
  }

  summary {
    padding: 4px 0;
    cursor: pointer;
  }

  ul {
    padding-left: 1.2em;
    list-style: disc;
  }

  li {
    margin-top: 4px;
  }
</style>
