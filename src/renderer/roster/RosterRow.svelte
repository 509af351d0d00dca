<script lang="ts">
  import Pin from '~icons/pin.svelte';
  import { itemText } from '@shared/campaign/belongings';
  import type { RosterMember } from '@shared/campaign/roster';
  import { joined } from '@shared/journal/description';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { openBelongings } from '../belongings/actions';
  import { belongingsText } from '../belongings/words';
  import Condition from '../condition/Condition.svelte';
  import Health from '../condition/Health.svelte';
  import StateChips from '../condition/StateChips.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Key from '../ui/Key.svelte';
  import Menu from '../ui/Menu.svelte';
  import { commandsFor, openSheet } from './commands';
  import NoSheet from './NoSheet.svelte';
  import SheetNumbers from './SheetNumbers.svelte';
  import { rosterText } from './words';

  interface Props {
    member: RosterMember;
    open: boolean;
    /** Open on their numbers alone. */
    brief: boolean;
    /** What it takes to play them is then in view, even while their row is closed. */
    inScene: boolean;
    ontoggle: () => void;
    /** Opens a row wherever it now is. */
    onopen: (id: number) => void;
  }

  let { member, open, brief, inScene, ontoggle, onopen }: Props = $props();

  const t = $derived(rosterText[screen.lang]);
  const asked = live('character.get', () => (open && !member.whole ? { id: member.id } : null));
  const character = $derived(member.whole ?? asked.current);
  const health = $derived(member.health);

  /** There is room for two or three words: those that help most to play them. */
  const caption = $derived.by(() => {
    const { kind, role, mannerism, lastSeen, copies } = member;
    const attitude = t.attitudes[member.attitude];
    if (member.dead) return joined([t.dead, role]);
    if (kind === 'player') return joined([member.playedBy, role]);
    if (kind === 'template') return joined([t.kinds.template, copies > 0 ? t.copies(copies) : role]);
    if (inScene && !open) return joined([role, attitude]);
    if (mannerism && !open) return joined([attitude || role, mannerism]);
    return joined([role, attitude, lastSeen === null ? t.notMet : t.lastSeen(lastSeen)]);
  });

  async function togglePin(): Promise<void> {
    // The row moves to another group, and this component is gone by the end.
    const [{ id, pinned }, reopen] = [member, onopen];
    await act('character.update', { id, pinned: !pinned });
    reopen(id);
  }
</script>

<li class={['still', { open, inScene }]}>
  <button type="button" class="row head" aria-expanded={open} data-member={member.id} onclick={ontoggle}>
    <Avatar name={member.name} portrait={member.portrait} colour={member.colour} />
    <span class="grow lines">
      <span class={['name clip', { dead: member.dead }]} title={member.name}>{member.name}</span>
      {#if health && (member.kind === 'player' || health.current < health.max)}
        <span class="row health"><Health track={health} /></span>
      {/if}
      {#if member.states.length > 0 && (!open || brief)}
        <span class="row wrap states"><StateChips states={member.states} /></span>
      {:else if member.secret && member.kind === 'npc' && !member.dead && !open && !inScene}
        <span class="small secret clip">{t.secret(member.secret)}</span>
      {:else}
        <span class="small dim clip" title={caption}>{caption}</span>
      {/if}
    </span>
  </button>
  {#if open && character}
    <div class="stack sheet">
      {@render cues(character.want, character.secrets)}
      {#if character.sheet}
        <SheetNumbers {character} />
        {#if !brief}<Condition {character} />{/if}
        {#if !brief && character.sheet.purse.length > 0}
          <button
            type="button"
            class="small dim cue purse"
            title={belongingsText[screen.lang].ofOne}
            onclick={() => openBelongings(member.id)}
          >
            {joined(character.sheet.purse.map((coins) => itemText('purse', coins)))}
          </button>
        {/if}
      {:else}
        <NoSheet {character} />
      {/if}
      {#if !brief}<div class="row tools">
          <button type="button" class="button quiet" onclick={() => openSheet(member.id)}>
            {t.sheet}<Key chord="e" />
          </button>
          {#if member.kind !== 'player'}
            <IconButton icon={Pin} label={t.pin} aria-pressed={member.pinned} onclick={togglePin} />
          {/if}
          <Menu label={t.more(member.name)} items={() => commandsFor([member], onopen)} />
        </div>{/if}
    </div>
  {:else if inScene && (member.mannerism || member.want || member.secret)}
    <div class="cues">{@render cues(member.want, member.secret)}</div>
  {/if}
</li>

{#snippet cues(want: string, secret: string)}
  {#if member.mannerism}<p class="small cue">{member.mannerism}</p>{/if}
  {#if want}<p class="small cue">{t.wants(want)}</p>{/if}
  {#if member.secret}<p class="small cue secret">{t.secret(secret)}</p>{/if}
{/snippet}

<style>
  li {
    border-radius: 8px;
  }

  li:hover,
  .open,
  .inScene {
    background: var(--raised);
  }

  .inScene {
    margin-bottom: 4px;
  }

  .cues {
    padding: 0 4px 7px;
  }

  .head {
    gap: 10px;
    width: 100%;
    min-height: 46px;
    padding: 5px 6px;
    outline-offset: -2px;
  }

  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .lines > :last-child {
    grid-column: 1 / -1;
  }

  .health {
    margin-left: 8px;
  }

  /* Health goes under the name, which would otherwise be cut short. */
  @container (width < 250px) {
    .lines {
      grid-template-columns: auto minmax(0, 1fr);
    }

    .name {
      grid-column: 1 / -1;
    }

    .health {
      min-height: 1rem;
      margin: 0 6px 0 0;
    }

    .lines > .health + :not(.states) {
      grid-column: 2;
    }
  }

  .dead {
    color: var(--dim);
    text-decoration: line-through;
  }

  .states,
  .sheet {
    gap: 4px;
  }

  .sheet {
    padding: 0 6px 4px;
  }

  .cue {
    display: -webkit-box;
    padding: 0 4px;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }

  .purse {
    min-height: 24px;
  }

  .tools {
    gap: 2px;
  }

  .tools > :first-child {
    margin-right: auto;
  }
</style>
