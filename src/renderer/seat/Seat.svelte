<script lang="ts">
  import { untrack } from 'svelte';
  import type { SeatView } from '@main/campaign/seats/view';
  import { screen } from '../app/screen.svelte';
  import AskedRoll from './rolls/AskedRoll.svelte';
  import SheetTab from './sheet/SheetTab.svelte';
  import { keepRead, marksOf, recallRead } from './story/news';
  import StoryTab from './story/StoryTab.svelte';
  import TableTab from './table/TableTab.svelte';
  import { seatText } from './words';

  let { view }: { view: SeatView } = $props();

  const t = $derived(seatText[screen.lang]);
  const tabs = ['sheet', 'table', 'story'] as const;

  let tab = $state<(typeof tabs)[number]>('sheet');
  let main = $state<HTMLElement>();

  /** What the fight awaits of them. It stays the same while they change a declaration. */
  const due = $derived.by(() => {
    const { prompt } = view;
    if (
      !prompt ||
      (prompt.kind === 'declare' && prompt.declared) ||
      (prompt.kind === 'attack' && prompt.again)
    )
      return '';
    return prompt.kind === 'pool' ? prompt.stage : prompt.kind;
  });
  const asked = $derived(view.asks.filter(({ ticket }) => ticket).length);
  const { whispers, handouts } = $derived(view);
  const told = $derived(marksOf({ whispers, handouts }));
  let read = $state.raw(recallRead());
  const unread = $derived(told.filter((mark) => !read.includes(mark)).length);
  const news = $derived({ sheet: false, table: due !== '', story: unread > 0 });

  function nudge(): void {
    // A browser refuses before the first touch, and Safari has no such thing.
    if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(80);
  }

  function go(to: typeof tab): void {
    tab = to;
    main?.scrollTo(0, 0);
  }

  /** The story has no place for a roll. */
  function showResult(): void {
    if (tab === 'story') go('sheet');
  }

  /** Never under the fingers of someone who is writing, or rolling. */
  function interrupt(to: typeof tab): void {
    nudge();
    if (!document.querySelector('dialog[open], :is(input, textarea):focus')) go(to);
  }

  $effect(() => {
    if (due) untrack(() => interrupt('table'));
  });
  $effect(() => {
    if (asked) untrack(() => interrupt(tab));
  });
  $effect(() => {
    if (tab !== 'story') return;
    read = told;
    keepRead(told);
  });
  $effect(() => {
    if (unread && untrack(() => tab) !== 'story') nudge();
  });
</script>

{#snippet asks()}
  {#each view.asks as ask, index (ask.ticket ?? index)}<AskedRoll {ask} onrolled={showResult} />{/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<main class="stack" tabindex="0" bind:this={main}>
  {#if tab === 'sheet'}
    <SheetTab {view} {asks} />
  {:else if tab === 'table'}
    <TableTab {view} {asks} />
  {:else}
    <StoryTab {view} {asks} />
  {/if}
</main>
<nav class="choices">
  {#each tabs as each (each)}
    <button type="button" aria-current={each === tab ? 'page' : undefined} onclick={() => go(each)}>
      {t.tabs[each]}{#if news[each] && each !== tab}<i role="img" aria-label={t.news}></i>{/if}
    </button>
  {/each}
</nav>

<style>
  main {
    outline-offset: -2px;
  }

  nav {
    margin: 0 16px;
    padding-bottom: env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
  }

  button {
    height: 54px;
    color: var(--dim);
    text-align: center;
  }

  [aria-current] {
    color: var(--gold);
    font-weight: 600;
  }

  i {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin: 0 -14px 2px 6px;
    border-radius: 50%;
    background: var(--gold);
  }
</style>
