<script lang="ts">
  import type { Thread, Web } from '@main/campaign/places/web';
  import { whileBusy } from '../../app/bridge.svelte';
  import { screen } from '../../app/screen.svelte';
  import { placesText } from '../words';

  let { web }: { web: Web } = $props();

  const t = $derived(placesText[screen.lang]);
  // With its layout library, which no other screen needs.
  const loading = whileBusy(import('./Drawing.svelte'));

  let implied = $state(true);
  let pointed = $state<string>();
  let width = $state(0);

  const relations = $derived(web.threads.filter(({ sort }) => sort === 'relation'));
  const threads = $derived(implied || relations.length === 0 ? web.threads : relations);
  const tied = $derived(new Set(threads.flatMap(({ from, to }) => [from, to])));
  const things = $derived(web.things.filter(({ address }) => tied.has(address)));
  const names = $derived(new Map(web.things.map(({ address, name }) => [address, name || t.untitled])));
  const told = $derived(web.threads.filter(({ from, to }) => pointed === from || pointed === to));
</script>

{#snippet sentences(all: Thread[])}
  {#each all as { key, from, to, sort, words, secret } (key)}
    <li class={{ secret }}>
      {names.get(from)}
      <em>{sort === 'relation' ? words : t.implied[sort]}</em>
      {names.get(to)}{#if secret}<span class="small">&nbsp;({t.gmOnly})</span>{/if}
    </li>
  {/each}
{/snippet}

<div class="web" role="group" aria-label={t.web}>
  <div bind:clientWidth={width}>
    {#await loading then { default: Drawing }}
      <!-- In steps, or it would be laid out again for each pixel of a window being resized. -->
      {#if width > 0}<Drawing {things} {threads} width={width - (width % 20)} bind:pointed />{/if}
    {/await}
  </div>
  <div class={['caption', { telling: told.length > 0 }]} aria-live="polite">
    {#if told.length > 0}<ul class="told">{@render sentences(told)}</ul>
    {:else}<p class="small dim">{t.webHint} {web.beyond > 0 ? t.beyond(web.beyond) : ''}</p>{/if}
  </div>
  <div class="row foot">
    <details class="grow">
      <summary class="small dim">{t.asSentences}</summary>
      <ul class="all">{@render sentences(threads)}</ul>
    </details>
    {#if relations.length > 0 && relations.length < web.threads.length}
      <label class="row small dim"><input type="checkbox" bind:checked={implied} />{t.showImplied}</label>
    {/if}
  </div>
</div>

<style>
  .web {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--ground);
  }

  /* Two lines, so that the page does not move under the pointer. */
  .caption {
    min-height: 2.75rem;
    padding: 2px 12px 0;
  }

  .telling {
    position: sticky;
    bottom: 0;
    background: color-mix(in srgb, var(--ground) 90%, transparent);
    pointer-events: none;
  }

  .told {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
  }

  li {
    font: 1rem / 1.3 var(--serif);
  }

  .foot {
    align-items: start;
    padding: 2px 12px 4px;
    border-top: 1px solid var(--line);
  }

  summary,
  label {
    width: fit-content;
    line-height: 26px;
    cursor: pointer;
  }

  .all {
    columns: 20rem;
    padding-bottom: 6px;
  }
</style>
