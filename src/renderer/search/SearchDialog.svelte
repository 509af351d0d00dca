<script lang="ts">
  import { piecesOf, type Findings, type Hit } from '@shared/campaign/search';
  import { joined, plainText } from '@shared/journal/description';
  import { describe } from '@shared/journal/entry';
  import { settled } from '../app/bridge.svelte';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { kindText } from '../app/kind-words';
  import { live } from '../app/live.svelte';
  import { openPlace } from '../app/places';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Option from '../ui/Option.svelte';
  import { searchText } from './words';

  interface Result {
    title: string;
    text: string;
    where: string;
    secret?: boolean;
    open: () => unknown;
  }

  let { typed, onclose }: DialogProps & { typed: string } = $props();

  const pageSize = 8;
  const t = $derived(searchText[screen.lang]);
  const listId = $props.id();

  let limit = $state(pageSize);
  let index = $state(0);
  const found = live('search.find', () => ({ typed, limit }));
  const answered = $derived(found.current?.typed ?? '');

  function ofHit({ kind, name, excerpt, place }: Hit): Result {
    return {
      title: name || excerpt,
      text: name && excerpt,
      where: kindText[screen.lang].kinds[kind],
      open: () => openPlace(place),
    };
  }

  function ofEntry({ id, facts, session, sessionId, secret }: Findings['entries'][number]): Result {
    const { title, figure, verdict, detail } = describe(facts, screen.lang);
    return {
      title: plainText(title).slice(0, 240),
      text: joined([figure, verdict, detail]),
      where: joined([secret && t.gmOnly, t.entry(session)]),
      secret,
      open: () => openPlace(`sessions/${sessionId}/${id}`),
    };
  }

  const results = $derived([
    ...(found.current?.hits.map(ofHit) ?? []),
    ...(found.current?.entries.map(ofEntry) ?? []),
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) index = Math.max(0, Math.min(results.length - 1, index + move));
    else if (event.key === 'Enter') void settled().then(() => results[index]?.open());
    else return;
    event.preventDefault();
  }
</script>

{#snippet marked(words: string)}
  {#each piecesOf(words, answered) as piece, at (at)}{#if at % 2}<mark>
        {piece}
      </mark>{:else}{piece}{/if}{/each}
{/snippet}

<Dialog title={t.title} width="44rem" {onclose}>
  <div class="stack search">
    <input
      bind:value={typed}
      role="combobox"
      aria-label={t.action}
      aria-expanded={results.length > 0}
      aria-controls={listId}
      aria-activedescendant={results[index] && `${listId}-${index}`}
      autocomplete="off"
      spellcheck="false"
      maxlength="500"
      oninput={() => ([index, limit] = [0, pageSize])}
      {onkeydown}
    />
    <p class={results.length > 0 ? 'visually-hidden' : 'story dim'} role="status">
      {#if results.length > 0}{t.count(results.length)}{:else if typed.trim()}{t.nothing}{:else}{t.hint}{/if}
    </p>
    <div class="results" id={listId} role="listbox" aria-label={t.results} hidden={results.length === 0}>
      {#each results as { title, text, where, secret, open }, at (at)}
        <Option id="{listId}-{at}" selected={at === index} onclick={open}>
          <span class="grow result">
            <span class="row">
              <span class="grow title">{@render marked(title)}</span>
              <span class={['small', secret ? 'secret' : 'dim']}>{where}</span>
            </span>
            {#if text}<span class="small dim clip">{@render marked(text)}</span>{/if}
          </span>
        </Option>
      {/each}
    </div>
    {#if found.current?.more}
      <button
        type="button"
        class="button quiet"
        data-repeats
        onclick={() => (limit = Math.min(1000, limit * 3))}
      >
        {t.more}
      </button>
    {/if}
  </div>
</Dialog>

<style>
  .search {
    height: min(32rem, 70vh);
  }

  input {
    flex: none;
    padding: 8px 12px;
    font-size: 1rem;
  }

  .story {
    max-width: 26rem;
    margin: auto;
    text-align: center;
  }

  .results {
    overflow-y: auto;
  }

  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .title {
    max-height: 2.7em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  mark {
    background: none;
    color: var(--gold);
    font-weight: 650;
  }
</style>
