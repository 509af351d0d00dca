<script lang="ts">
  import type { RosterKind } from '@shared/campaign/roster';
  import { joined } from '@shared/journal/description';
  import { provideActions } from '../app/actions.svelte';
  import { settled } from '../app/bridge.svelte';
  import { live } from '../app/live.svelte';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import PartyLine from '../belongings/PartyLine.svelte';
  import { canRecover, openRecovery } from '../condition/recovery';
  import { conditionText } from '../condition/words';
  import { openRoll } from '../rolls/panel.svelte';
  import { rollPanelText } from '../rolls/words';
  import Empty from '../ui/Empty.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import AddButtons from './AddButtons.svelte';
  import { addingActions } from './adding.svelte';
  import { openSheet } from './commands';
  import NameField from './NameField.svelte';
  import RosterRow from './RosterRow.svelte';
  import { steadyOrder } from './steady-order';
  import { rosterText } from './words';

  const pageSize = 40;
  /** A smaller party is likely still being typed in. */
  const usualParty = 3;
  const t = $derived(rosterText[screen.lang]);

  let field: NameField;
  let list: HTMLElement;
  let filter = $state('');
  let limit = $state(pageSize);
  /** Until the GM opens or closes a row, the first is open, unless a scene is being played. */
  let chosen = $state<number | null>();

  const roster = live('roster.table', () => ({ filter, limit, keepId: chosen ?? undefined }));
  const common = live('belongings.party');
  const steady = steadyOrder(() => list.matches(':hover, :has(li:focus-within)'));
  const groups = $derived(steady(roster.current ?? []));
  const members = $derived(groups.flatMap((group) => group.members));
  const openId = $derived(
    chosen === undefined && !filter && groups[0]?.place !== 'scene' ? members[0]?.id : chosen,
  );
  /** In a long roster, a row that the GM did not open leaves room for the others. */
  const brief = $derived(chosen === undefined && openId !== undefined && members.length > 8);
  const opened = $derived(members.find(({ id }) => id === openId));
  const sceneIds = $derived(groups[0]?.place === 'scene' ? groups[0].members.map(({ id }) => id).join() : '');

  /** The list while it is scrolled: asking it costs a layout. */
  let scrolled: HTMLElement | null = null;
  // A scene's people arrive at the top, which may be out of view.
  $effect(() => {
    if (sceneIds) scrolled?.scrollTo(0, 0);
  });

  const askName = (kind: RosterKind): void => field.focus(kind);
  const adding = $derived(addingActions('table', askName, open));

  provideActions(() => [
    ...adding,
    {
      id: 'roster.filter',
      label: t.filter,
      group: t.title,
      page: 'table',
      keys: ['/'],
      run: () => field.focus(),
    },
    {
      id: 'roster.sheet',
      label: t.openSheet,
      group: t.title,
      page: 'table',
      keys: ['e'],
      disabled: !opened,
      run: () => opened && openSheet(opened.id),
    },
    ...members
      .filter(({ states }) => states.some(canRecover))
      .map(({ id, name }) => ({
        id: `roster.recover.${id}`,
        label: joined([conditionText[screen.lang].recover, name]),
        group: t.title,
        run: () => openRecovery(id),
      })),
  ]);

  async function open(id: number): Promise<void> {
    chosen = id;
    filter = '';
    await settled();
    const head = list.querySelector<HTMLElement>(`[data-member="${id}"]`);
    head?.focus();
    head?.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  /** ↑ and ↓ go from the filter through the rows. */
  function onkeydown(event: KeyboardEvent): void {
    const stops = [...list.querySelectorAll<HTMLElement>('input, [data-member]')];
    const from = stops.indexOf(event.target as HTMLElement);
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (from < 0 || !move || event.altKey) return;
    event.preventDefault();
    stops[from + move]?.focus();
  }
</script>

<Leaf title={t.title}>
  {#snippet heading()}<h2 class="clip">{t.title}</h2>{/snippet}
  {#snippet tools()}<AddButtons actions={adding} />{/snippet}
  <div class="list" role="presentation" bind:this={list} {onkeydown}>
    <NameField bind:this={field} bind:filter firstId={members[0]?.id} onopen={open} />
    <div
      class="groups"
      onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop ? currentTarget : null)}
    >
      {#if roster.current && !filter && !groups.some(({ place }) => place === 'party')}
        {#if groups.length === 0}
          <Empty text={t.empty}>{@render addPlayer()}</Empty>
        {:else}
          <h3 class="eyebrow">{t.party[screen.setting.game]}</h3>
          {@render addPlayer()}
        {/if}
      {/if}
      {#each groups as { place, count, members } (place)}
        <div class="row">
          <h3 class="eyebrow grow">
            {place === 'party' ? t.party[screen.setting.game] : `${t.places[place]} · ${count}`}
          </h3>
          {#if place === 'party' && phones.table}
            <button type="button" class="button ask" onclick={() => openRoll({}, 'ask')}>
              {rollPanelText[screen.lang].askForRoll}
            </button>
          {/if}
        </div>
        <ul>
          {#each members as member (member.id)}
            {const isOpen = $derived(member.id === openId)}
            <RosterRow
              {member}
              open={isOpen}
              {brief}
              inScene={place === 'scene'}
              ontoggle={() => (chosen = isOpen && !brief ? null : member.id)}
              onopen={open}
            />
          {/each}
        </ul>
        {#if place === 'party' && !filter}<PartyLine held={common.current} />{/if}
        {#if place === 'party' && count < usualParty && !filter}{@render addPlayer('quiet')}{/if}
        {#if count > members.length}
          <button type="button" class="button quiet" data-repeats onclick={() => (limit += pageSize)}>
            {t.showMore(count - members.length)}
          </button>
        {/if}
      {/each}
    </div>
  </div>
</Leaf>

{#snippet addPlayer(look = '')}
  <button type="button" class={['button', look]} onclick={() => askName('player')}>{t.addPlayer}</button>
{/snippet}

<style>
  .list,
  .groups {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  /* It scrolls under the filter, with its scrollbar in the leaf's margin. */
  .groups {
    margin: 4px -12px -10px;
    padding: 0 12px 10px;
    overflow-y: auto;
  }

  h3 {
    margin: 8px 0 3px;
  }

  .ask {
    margin: 3px 0;
    padding-inline: 6px;
  }

  @container (width < 290px) {
    h2 {
      font-size: clamp(1.0625rem, 7.4cqw, 1.25rem);
    }
  }
</style>
