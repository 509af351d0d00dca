<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import ArrowDownUp from '~icons/arrow-down-up.svelte';
  import X from '~icons/x.svelte';
  import { allActions, provideActions, runAction, type Action } from '../app/actions.svelte';
  import { live } from '../app/live.svelte';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Empty from '../ui/Empty.svelte';
  import { releaseFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import Menu from '../ui/Menu.svelte';
  import AddButtons from './AddButtons.svelte';
  import { addingActions } from './adding.svelte';
  import CharacterList from './list/CharacterList.svelte';
  import SelectionBar from './list/SelectionBar.svelte';
  import { openSieve, passes, sorted, type Order } from './list/sifting';
  import { charactersText } from './list/words';
  import NameField from './NameField.svelte';
  import CharacterEditor from './sheet/CharacterEditor.svelte';
  import { kindOptions, worldOptions, type Option } from './sheet/options';
  import { sheetText } from './sheet/words';
  import { rosterText } from './words';

  const t = $derived(charactersText[screen.lang]);
  const listings = live('roster.list');
  const choices = live('roster.choices');
  const selection = new SvelteSet<number>();

  let field: NameField;
  let sieve = $state({ ...openSieve });
  let order = $state.raw<Order>({ column: 'kind', reversed: false });

  const worlds = $derived(choices.current?.worlds ?? []);
  const worldNames = $derived(new Map(worldOptions(worlds).map(({ value, label }) => [value, label])));
  const worldName = (id: number | null): string => worldNames.get(id) ?? '';
  const all = $derived(sorted(listings.current ?? [], order, worldName, screen.lang));
  const shown = $derived(all.filter((listing) => passes(listing, sieve)));
  /** Whoever a filter hides is left alone, ticked or not. */
  const chosen = $derived(shown.filter(({ id }) => selection.has(id)));
  const openId = $derived(all.find(({ id }) => id === Number(route.rest[0]))?.id);

  const adding = $derived(addingActions('characters', (kind) => field.focus(kind), open));
  const transfers = (): Action[] => allActions().filter(({ id }) => id.startsWith('import.'));

  provideActions(() => {
    const here = { group: t.title, page: 'characters' as const };
    return [
      ...adding,
      {
        ...here,
        id: 'characters.filter',
        label: rosterText[screen.lang].filter,
        keys: ['/'],
        run: () => field.focus(),
      },
      { ...here, id: 'characters.next', label: t.next, keys: ['ArrowDown'], run: () => step(1) },
      { ...here, id: 'characters.previous', label: t.previous, keys: ['ArrowUp'], run: () => step(-1) },
    ];
  });

  function open(id: number): void {
    sieve.text = '';
    route.go('characters', id);
    releaseFocus();
  }

  function step(by: number): void {
    const next = shown[shown.findIndex(({ id }) => id === openId) + by];
    if (!next) return;
    route.go('characters', next.id);
    releaseFocus();
  }

  function close(): void {
    route.go('characters');
    releaseFocus();
  }
</script>

{#snippet filter(label: string, key: 'kind' | 'worldId' | 'status', options: Option<unknown>[])}
  <select aria-label={label} bind:value={sieve[key]}>
    {#each options as option (option.value)}<option value={option.value}>{option.label}</option>{/each}
  </select>
{/snippet}

<div class={['page', { open: openId }]}>
  <Leaf title={t.title}>
    {#snippet tools()}
      <Menu
        label={t.transfer}
        class={openId ? 'button icon' : 'button'}
        items={() => transfers().map((action) => ({ ...action, run: () => runAction(action) }))}
      >
        <ArrowDownUp size={14} />{#if !openId}{t.transfer}{/if}
      </Menu>
      <AddButtons actions={adding} />
    {/snippet}
    <div class="row wrap filters">
      <div class="name" role="presentation" onkeydown={(event) => event.key === 'ArrowDown' && step(1)}>
        <NameField
          bind:this={field}
          bind:filter={sieve.text}
          firstId={shown[0]?.id}
          worldId={sieve.worldId === 'any' ? undefined : sieve.worldId}
          onopen={open}
        />
      </div>
      {@render filter(t.columns.kind, 'kind', [{ value: 'any', label: t.allKinds }, ...kindOptions()])}
      {@render filter(t.columns.world, 'worldId', [
        { value: 'any', label: t.allWorlds },
        ...worldOptions(worlds),
      ])}
      {@render filter(
        t.status,
        'status',
        Object.entries(t.statuses).map(([value, label]) => ({ value, label })),
      )}
    </div>
    {#if shown.length > 0}
      <CharacterList listings={shown} bind:order {selection} {openId} {worldName} />
    {:else if all.length > 0}
      <Empty text={t.noMatch}>
        <button type="button" class="button" onclick={() => (sieve = { ...openSieve })}>{t.clear}</button>
      </Empty>
    {:else if listings.current}
      <Empty text={t.empty}>
        {#each [...adding.filter(({ keys }) => keys?.length), ...transfers().slice(0, 1)] as action (action.id)}
          <button type="button" class="button" onclick={() => runAction(action)}>{action.label}</button>
        {/each}
      </Empty>
    {/if}
    {#if chosen.length > 0}
      <SelectionBar
        {chosen}
        {worlds}
        onopen={open}
        onclear={() => {
          selection.clear();
          releaseFocus();
        }}
      />
    {/if}
  </Leaf>
  {#if openId}
    {#key openId}
      <section aria-label={sheetText[screen.lang].character}>
        <IconButton icon={X} label={t.closeSheet} onclick={close} />
        <CharacterEditor id={openId} onopen={open} />
      </section>
    {/key}
  {/if}
</div>

<style>
  .page {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--gap);
  }

  .open {
    grid-template-columns: clamp(330px, 25vw, 620px) minmax(0, 1fr);
  }

  /* The title needs the room. */
  .open > :global(:first-child > header kbd) {
    display: none;
  }

  .filters {
    align-items: start;
    gap: 6px;
  }

  .name {
    flex: 6 1 17rem;
    min-width: 0;
  }

  select {
    flex: 1 1 7.5rem;
    width: 7.5rem;
    font-size: 0.8125rem;
  }

  .open select {
    flex-basis: auto;
    width: auto;
    max-width: 7.5rem;
    field-sizing: content;
  }

  section {
    position: relative;
    padding: 14px 40px 16px 16px;
    overflow-y: auto;
    border-radius: var(--radius-leaf);
    background: var(--leaf);
  }

  section > :global(.icon) {
    position: absolute;
    top: 17px;
    right: 8px;
  }
</style>
