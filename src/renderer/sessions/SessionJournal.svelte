<script lang="ts">
  import type { Entry } from '@shared/journal/entry';
  import { sessionText } from '@shared/messages/sessions';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Composer from '../journal/Composer.svelte';
  import EntryList from '../journal/EntryList.svelte';
  import Empty from '../ui/Empty.svelte';
  import Leaf from '../ui/Leaf.svelte';

  let { sessionId, soughtId }: { sessionId: number; soughtId?: number } = $props();

  const pageSize = 300;

  const filters = {
    all: () => true,
    story: ({ facts }) => facts.about === 'story' || facts.kind === 'clue' || facts.kind === 'hop',
    rolls: ({ facts }) => facts.about === 'roll' || facts.kind === 'blow',
    starred: ({ starred }) => starred,
    secret: ({ secret }) => secret,
  } satisfies Record<string, (entry: Entry) => boolean>;

  const t = $derived(sessionText[screen.lang]);
  const journal = live('journal.ofSession', () => ({ sessionId }));

  let kind = $state<keyof typeof filters>('all');
  let asked = $state(pageSize);

  const kept = $derived(journal.current?.filter(filters[kind]));
  let writtenId = $state<number>();
  const shownId = $derived(kept?.some(({ id }) => id === writtenId) ? writtenId : soughtId);
  const limit = $derived(Math.max(asked, pageSize + (kept?.findIndex(({ id }) => id === shownId) ?? 0)));

  function showWritten(id: number): void {
    [kind, writtenId] = ['all', id];
  }

  // No filter may hide what a search has just found.
  $effect(() => {
    if (soughtId) [kind, writtenId] = ['all', undefined];
  });
</script>

<Leaf title={t.journal}>
  {#snippet tools()}
    <select class="small" aria-label={t.kind} bind:value={kind}>
      {#each Object.entries(t.kinds) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  {/snippet}
  {#if kept?.length === 0}
    <Empty text={t.noEntries} />
  {:else if kept}
    {#key sessionId}
      <div><EntryList entries={kept.slice(0, limit)} soughtId={shownId} /></div>
    {/key}
    {#if kept.length > limit}
      <button type="button" class="button quiet" data-repeats onclick={() => (asked = limit + pageSize)}>
        {t.showMore}
      </button>
    {/if}
  {/if}
  {#snippet footer()}
    {#key sessionId}<Composer {sessionId} onwritten={showWritten} />{/key}
  {/snippet}
</Leaf>

<style>
  /* Room for the first entry's tools. */
  div {
    padding-top: 14px;
  }
</style>
