<script lang="ts">
  import Star from '~icons/star.svelte';
  import { joined } from '@shared/journal/description';
  import { formatDay } from '@shared/language/format';
  import { sessionText } from '@shared/messages/sessions';
  import { provideActions } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { hrefOf, route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import { openExport } from '../export/open';
  import PlannedSessions from '../plans/PlannedSessions.svelte';
  import { enterPastSession } from '../session-end/actions';
  import Empty from '../ui/Empty.svelte';
  import { releaseFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Leaf from '../ui/Leaf.svelte';

  let { chosenId }: { chosenId: number | undefined } = $props();

  const pageSize = 50;
  const noFilter = { text: '', worldId: 0, characterId: 0, starred: false };

  const t = $derived(sessionText[screen.lang]);

  let search: HTMLInputElement;
  let filter = $state({ ...noFilter });
  let limit = $state(pageSize);

  const choices = live('session.filters');
  const list = live('session.list', () => ({
    ...filter,
    worldId: filter.worldId || undefined,
    characterId: filter.characterId || undefined,
    limit,
  }));
  const inOrder = live('session.inOrder');
  const found = $derived(list.current?.found ?? []);

  function step(by: 1 | -1): void {
    const index = found.findIndex(({ id }) => id === chosenId) + by;
    if (found[index]) route.go('sessions', found[index].id);
    if (index >= limit - 2) limit += pageSize;
  }

  function renumber(): void {
    // The button is about to go.
    releaseFocus();
    void act('session.renumber', {});
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Escape') filter.text = '';
    else if (found[0]) route.go('sessions', found[0].id);
    releaseFocus();
  }

  provideActions(() =>
    [
      { id: 'sessions.search', label: t.find, keys: ['/'], run: () => search.focus() },
      { id: 'sessions.later', label: t.later, keys: ['ArrowUp'], run: () => step(-1) },
      { id: 'sessions.earlier', label: t.earlier, keys: ['ArrowDown'], run: () => step(1) },
    ].map((action) => ({ ...action, group: t.title, page: 'sessions' })),
  );
</script>

<Leaf title={t.title}>
  {#snippet tools()}
    <button type="button" class="button" onclick={() => openExport({ kind: 'campaign' })}>
      {t.exportAll}
    </button>
  {/snippet}
  <PlannedSessions />
  <div class="stack filters">
    <div class="row">
      <input
        bind:this={search}
        bind:value={filter.text}
        class="grow"
        maxlength="200"
        aria-label={t.find}
        placeholder={t.search}
        {onkeydown}
      />
      <IconButton
        icon={Star}
        label={t.withStars}
        aria-pressed={filter.starred}
        onclick={() => (filter.starred = !filter.starred)}
      />
    </div>
    <div class="row small">
      <select class="grow" aria-label={t.world} bind:value={filter.worldId}>
        <option value={0}>{t.allWorlds}</option>
        {#each choices.current?.worlds ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <select class="grow" aria-label={t.player} bind:value={filter.characterId}>
        <option value={0}>{t.everyone}</option>
        {#each choices.current?.players ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </div>
    {#if list.current}<p class="eyebrow" role="status">{t.count(list.current.total)}</p>{/if}
  </div>
  {#if list.current?.total === 0}
    <Empty text={t.noMatch}>
      <button type="button" class="button" onclick={() => (filter = { ...noFilter })}>
        {t.clearFilters}
      </button>
    </Empty>
  {:else}
    <div class="scroll">
      <ul>
        {#each found as session (session.id)}
          {const chosen = $derived(session.id === chosenId)}
          {const day = $derived(formatDay(session.day, screen.lang, 'medium'))}
          <li>
            <a
              class="row side-link"
              href={hrefOf('sessions', session.id)}
              aria-current={chosen || undefined}
              style:--world={session.worlds.at(-1)?.colour}
              {@attach (link) => {
                if (chosen) link.scrollIntoView({ block: 'nearest' });
              }}
            >
              <span class="figure">{session.number}</span>
              <span class="grow">
                <span class="clip name">{session.title || t.session(session.number)}</span>
                <span class="clip small dim">
                  {#if !session.endedAt}<span class="now">{t.underWay}</span> ·{/if}
                  {joined([day, session.worlds.map(({ name }) => name).join(' → ')])}
                </span>
              </span>
            </a>
          </li>
        {/each}
      </ul>
      {#if (list.current?.total ?? 0) > found.length}
        <button type="button" class="button quiet" data-repeats onclick={() => (limit += pageSize * 4)}>
          {t.showMore}
        </button>
      {/if}
    </div>
  {/if}
  {#snippet footer()}
    <div class="stack">
      {#if inOrder.current === false}
        <p class="row small">
          <span class="grow dim">{t.outOfOrder}</span>
          <button type="button" class="button" onclick={renumber}>{t.renumber}</button>
        </p>
      {/if}
      <button type="button" class="button" onclick={enterPastSession}>{t.addPast}</button>
    </div>
  {/snippet}
</Leaf>

<style>
  .filters {
    flex: none;
    gap: 6px;
    padding-bottom: 4px;
  }

  .eyebrow {
    margin-top: 6px;
  }

  .scroll {
    margin-right: -8px;
    padding-right: 8px;
    overflow-y: auto;
  }

  .scroll > button {
    width: 100%;
  }

  .figure {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 34px;
    height: 34px;
    padding: 0 4px;
    border: 2px solid var(--world, var(--edge));
    border-radius: 99px;
  }

  .clip {
    display: block;
  }

  .now {
    color: var(--gold);
  }

  .name {
    font: 500 1.0625rem / 1.25 var(--serif);
  }
</style>
