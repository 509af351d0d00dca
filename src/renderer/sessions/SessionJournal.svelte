<script lang="ts">
  import type { Entry } from '@shared/journal/entry';
  import { sessionText } from '@shared/messages/sessions';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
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
  const limit = $derived(Math.max(asked, pageSize + (kept?.findIndex(({ id }) => id === soughtId) ?? 0)));

  // No filter may hide what a search has just found.
  $effect(() => {
    if (soughtId) kind = 'all';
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
      <div><EntryList entries={kept.slice(0, limit)} {soughtId} /></div>
    {/key}
    {#if kept.length > limit}
      <button type="button" class="button quiet" onclick={() => (asked = limit + pageSize)}>
        {t.showMore}
      </button>
    {/if}
  {/if}
</Leaf>

<style>
  /* Room for the first entry's tools. */
  div {
    padding-top: 14px;
  }
</style>
