<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sparkles from '~icons/sparkles.svelte';
  import { joined } from '@shared/journal/description';
  import type { Entry } from '@shared/journal/entry';
  import { formatDay } from '@shared/language/format';
  import { sessionText } from '@shared/messages/sessions';
  import type { Value } from '@main/api';
  import { provideActions } from '../app/actions.svelte';
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { openExport } from '../export/open';
  import { openOracle } from '../random-tables/actions';
  import { tablesText } from '../random-tables/words';
  import Corrections from '../rolls/Corrections.svelte';
  import Empty from '../ui/Empty.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import Composer from './Composer.svelte';
  import { toggleStar } from './entry-menu';
  import EntryList from './EntryList.svelte';
  import { journalText } from './words';

  interface Props {
    /** Above the entries, about the open session. */
    notice: Snippet<[Value<'session.current'> | undefined]>;
    /** Where tonight's entries begin, about the session before. */
    previously: Snippet<[Value<'session.previous'> | undefined]>;
  }

  let { notice, previously }: Props = $props();

  // Every command fetches all that is shown again. So it starts with a little more than a window's worth,
  // and past the most, the rest is for the Sessions page.
  const pageSize = Math.ceil(innerHeight / 30);
  const olderAtOnce = 120;
  const mostShown = 400;

  const t = $derived(journalText[screen.lang]);

  let scroller: HTMLElement;
  // Noted as it scrolls: asking the element would lay the page out once more for every entry.
  let scrolledBack = false;
  let limit = $state(pageSize);

  const journal = live('journal.table', () => ({ limit }));
  const open = live('session.current');
  const previous = live('session.previous');

  const sessions = $derived(journal.current?.sessions ?? []);
  const entries = $derived(sessions.flatMap((session) => session.entries));
  const newest = $derived(entries.at(-1));
  const latestRoll = $derived(journal.current?.latestRoll);
  const openId = $derived(open.current?.id);

  function showLatest(): void {
    limit = pageSize;
    if (scrolledBack) scroller.scrollTop = 0;
  }

  function showOlder({ detail: clicks }: MouseEvent): void {
    // The button moves out of sight: the keyboard carries on from the entry under it.
    if (clicks === 0) scroller.querySelector<HTMLElement>('[data-entry]')?.focus();
    limit += olderAtOnce;
  }

  function onscroll(): void {
    scrolledBack = scroller.scrollTop !== 0;
    if (scrolledBack && limit === pageSize) limit += olderAtOnce;
  }

  // A line or a roll brings the journal back to the present.
  const newestId = $derived(newest?.id ?? 0);
  $effect(() => {
    if (newestId) showLatest();
  });

  function exportSession(): Promise<void> {
    const id = openId ?? previous.current?.id;
    return openExport(id ? { kind: 'session', id } : { kind: 'campaign' });
  }

  provideActions(() =>
    [
      {
        id: 'journal.starLatest',
        label: t.starLatest,
        keys: ['*'],
        run: () => newest && toggleStar(newest),
      },
      {
        id: 'journal.browse',
        label: t.browse,
        keys: ['PageUp'],
        run: () => scroller.querySelector<HTMLElement>(`[data-entry="${newestId}"]`)?.focus(),
      },
    ].map((action) => ({ ...action, group: t.title, page: 'table', disabled: !newestId })),
  );
</script>

{#snippet corrections(entry: Entry)}
  {#if entry.id === latestRoll?.entryId && (latestRoll.canSwap || !latestRoll.whyNoReroll)}
    <div class="row wrap corrections"><Corrections standing={latestRoll} /></div>
  {/if}
{/snippet}

<Leaf title={t.title}>
  {#snippet tools()}
    <IconButton icon={Sparkles} label={tablesText[screen.lang].openOracle} onclick={openOracle} />
    <button type="button" class="button" onclick={exportSession}>{t.export}</button>
  {/snippet}
  {@render notice(open.current)}
  <div class="scroll" bind:this={scroller} {onscroll}>
    <div>
      {#if entries.length >= mostShown}
        <a class="button quiet older" href={hrefOf('sessions', sessions[0]?.id ?? '')}>{t.allSessions}</a>
      {:else if journal.current?.full}
        <button type="button" class="button quiet older" data-repeats onclick={showOlder}>
          {t.older}
        </button>
      {/if}
      {#each sessions as { id, number, title, day, entries: own } (id)}
        <a class="row boundary" href={hrefOf('sessions', id)}>
          <span class="clip grow">{joined([sessionText[screen.lang].session(number), title])}</span>
          <span class="small dim">{formatDay(day, screen.lang, 'medium')}</span>
        </a>
        {#if id === openId && own.length < limit}{@render previously(previous.current)}{/if}
        {#if own.length > 0}<EntryList entries={own} under={corrections} />{/if}
      {/each}
      {#if open.current === null}{@render previously(previous.current)}{/if}
    </div>
  </div>
  {#if journal.current && !newest}<Empty text={t.empty} />{/if}
  {#snippet footer()}<Composer onwritten={showLatest} />{/snippet}
</Leaf>

<style>
  /* Reversed, so that it stays scrolled to the latest entry with no script. */
  .scroll {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    margin: 0 -10px -6px -2px;
    padding: 0 10px 0 2px;
    overflow-y: auto;
    /* Or it would follow a session's heading as older entries push it up. */
    overflow-anchor: none;
  }

  .older {
    display: flex;
    width: 100%;
    outline-offset: -2px;
  }

  .boundary {
    align-items: baseline;
    padding: 8px 2px 5px;
    color: var(--gold);
    outline-offset: -2px;
    text-decoration: none;
  }

  .boundary .clip {
    font: 600 1rem var(--serif);
  }

  .boundary:hover .clip {
    text-decoration: underline;
  }

  .corrections {
    gap: 4px 6px;
    padding-left: 42px;
  }

  @container (width < 280px) {
    .corrections {
      padding-left: 0;
    }
  }
</style>
