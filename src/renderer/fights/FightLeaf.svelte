<script lang="ts">
  import type { Snippet } from 'svelte';
  import Swords from '~icons/swords.svelte';
  import type { FightView } from '@main/campaign/fights/view';
  import { provideActions } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { slot } from '../app/drafts/slots';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { ask } from '../prompts/prompt.svelte';
  import Empty from '../ui/Empty.svelte';
  import { releaseFocus } from '../ui/focus';
  import Key from '../ui/Key.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import Menu from '../ui/Menu.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { combatantActions, cursorActions } from './combatant-actions';
  import { manageActions, nameOfFight, turnActions } from './fight-actions';
  import FightFooter from './FightFooter.svelte';
  import { menuOf } from './offer';
  import { Selection } from './selection.svelte';
  import Phases from './sum/Phases.svelte';
  import TurnOrder from './TurnOrder.svelte';
  import { fightText } from './words';

  interface Props {
    view: FightView | null | undefined;
    /** Behind the plan, it draws nothing, and leaves the keys of its turns and its combatants to the plan. */
    shown: boolean;
    switcher: Snippet;
  }

  let { view, shown, switcher }: Props = $props();

  const t = $derived(fightText[screen.lang]);
  const aside = live('fight.aside');
  const waiting = $derived(aside.current ?? []);
  const selection = new Selection(() => view);

  provideActions(() => [
    ...(shown ? turnActions(view) : []),
    ...manageActions(view, waiting),
    ...(shown ? [...cursorActions(selection), ...combatantActions(selection, view?.order ?? [])] : []),
  ]);

  function leaveName(event: SubmitEvent): void {
    event.preventDefault();
    releaseFocus();
  }
</script>

{#if shown}
  <Leaf title={t.title}>
    {#snippet heading()}
      {#if view}
        {const { id, name, round } = $derived(view.fight)}
        <h2 class="visually-hidden">{t.title}</h2>
        {#key id}
          <form onsubmit={leaveName}>
            <SavedText
              aria-label={t.name}
              placeholder={t.title}
              value={name}
              to={slot('fight.rename', { id }, 'name')}
            />
          </form>
        {/key}
        <span class="dim round">{round > 0 ? t.round(round) : t.prepared}</span>
      {:else}
        <h2>{t.title}</h2>
      {/if}
    {/snippet}
    {#snippet tools()}
      {#if view && view.fight.phase !== 'turns'}<Phases phase={view.fight.phase} />{/if}
      {@render switcher()}
      <Menu label={t.menu} items={() => menuOf(manageActions(view, waiting))} />
    {/snippet}

    {#if view?.order.length}
      <TurnOrder {view} {selection} />
    {:else if view !== undefined}
      <Empty text={view ? t.emptyFight : t.empty}>
        <button type="button" class="button" onclick={() => act('fight.addParty', {})}>
          {t.buttons.addParty}<Key chord="shift+a" />
        </button>
        <button type="button" class="button" onclick={() => ask('arrival')}>
          {t.actions.add}<Key chord="a" />
        </button>
        {#each waiting as fight (fight.id)}
          <button type="button" class="button" onclick={() => act('fight.show', fight)}>
            <Swords size={14} />{nameOfFight(fight)}
          </button>
        {/each}
      </Empty>
    {/if}

    {#snippet footer()}
      {#if view?.order.length}<FightFooter {view} />{/if}
    {/snippet}
  </Leaf>
{/if}

<style>
  form {
    min-width: 3rem;
    margin-left: -5px;
  }

  form :global(input) {
    max-width: 100%;
    padding: 0 4px;
    background: none;
    font: 600 1.375rem / 1.2 var(--serif);
    field-sizing: content;
    text-overflow: ellipsis;
  }

  form :global(input:not(:hover)) {
    border-color: transparent;
  }

  form :global(input:not(:focus)::placeholder) {
    color: var(--ink);
  }

  .round {
    flex: none;
  }

  @container (width < 620px) {
    form :global(input:not(:placeholder-shown)) {
      font-size: 1.0625rem;
    }

    .round {
      font-size: var(--small);
    }
  }
</style>
