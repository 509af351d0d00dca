<script lang="ts">
  import type { FightView } from '@main/campaign/fights/view';
  import { act } from '../app/call';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import QuietForecast from '../forecast/QuietForecast.svelte';
  import { ask } from '../prompts/prompt.svelte';
  import Key from '../ui/Key.svelte';
  import { advance, endFight, rollInitiative } from './fight-actions';
  import { fightText } from './words';

  let { view }: { view: FightView } = $props();

  const t = $derived(fightText[screen.lang]);
  const { fight, order } = $derived(view);
  const next = $derived(order.find(({ id }) => id === view.nextId));
  const awaited = $derived(
    fight.activeId === null ? order.filter((one) => one.fighting && !one.initiative) : [],
  );
  const npcsToRoll = $derived(awaited.some(({ character }) => !character.realDice));
  const phonesToAsk = $derived(
    fight.round === 0 && !fight.initiativeAsked && awaited.some(({ character }) => phones.has(character.id)),
  );
  const declaring = $derived(fight.phase === 'declare' && fight.activeId !== null);
  /** One side has nobody left. The GM may still want a last turn, or reinforcements. */
  const decided = $derived(
    fight.round > 0 &&
      ['party', 'foes'].some((side) => {
        const all = order.filter((one) => one.side === side);
        return all.length > 0 && !all.some(({ fighting }) => fighting);
      }),
  );
</script>

{#snippet button(label: string, chord: string, onclick: () => unknown, primary = false)}
  <button
    type="button"
    class={['button', { primary }]}
    data-repeats={['n', 'b'].includes(chord) || undefined}
    {onclick}
  >
    {label}<Key {chord} />
  </button>
{/snippet}

{#if !fight.orderOnly}<QuietForecast fightId={fight.id} />{/if}
<div class={['row wrap', { decided }]}>
  {@render button(`+ ${t.add}`, 'a', () => ask('arrival'))}
  {#if fight.round === 0 && !order.some(({ character }) => character.kind === 'player')}
    {@render button(t.buttons.addParty, 'shift+a', () => act('fight.addParty', {}))}
  {/if}
  <span class="grow small dim clip">{next && fight.activeId ? t.next(next.character.name) : ''}</span>
  {#if decided}{@render button(t.actions.end, 'shift+n', () => endFight(view))}{/if}
  {#if npcsToRoll}
    {@render button(t.buttons.initiative, 'i', () => rollInitiative('npcs'), true)}
  {:else if phonesToAsk}
    {@render button(t.askPhones, 'i', () => rollInitiative('npcs'), true)}
  {:else if awaited.length > 0}
    {@render button(t.buttons.initiativeAll, 'shift+i', () => rollInitiative('everyone'))}
  {/if}
  {#if declaring && order.some((one) => one.fighting && !one.declared && one.character.kind !== 'player')}
    {@render button(t.buttons.declareNpcs, 'p', () => act('sum.declareAll', { who: 'npcs' }))}
  {/if}
  {#if view.canGoBack}{@render button(t.buttons.back, 'b', () => act('fight.back', {}))}{/if}
  {@render button(
    fight.round === 0 ? t.buttons.start : declaring ? t.buttons.declare : t.buttons.next,
    'n',
    () => advance(view),
    !view.exchange && !npcsToRoll && !phonesToAsk,
  )}
</div>

<style>
  div {
    justify-content: flex-end;
    gap: 6px;
  }

  @container (width < 620px) {
    .decided :global(kbd) {
      display: none;
    }

    /* Four buttons leave no room for the next one's name. */
    div:has(> :nth-child(5)) > span {
      visibility: hidden;
    }
  }
</style>
