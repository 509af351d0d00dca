<script lang="ts">
  import Smartphone from '~icons/smartphone.svelte';
  import { initiativeWorking } from '@shared/journal/fights';
  import { signed } from '@shared/language/format';
  import type { CombatantView } from '@main/campaign/fights/view';
  import { slot } from '../app/drafts/slots';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import Health from '../condition/Health.svelte';
  import StateChips from '../condition/StateChips.svelte';
  import SavedCell from '../ui/saved/SavedCell.svelte';
  import InitiativeDice from './InitiativeDice.svelte';
  import { fightText } from './words';

  interface Props {
    combatant: CombatantView;
    columns: 'phases' | 'turns' | 'order';
    active: boolean;
    pointed: boolean;
    marked: boolean;
    declaring: boolean;
    nameOf: (id: number | null) => string | undefined;
    onpoint: (mark: boolean) => void;
  }

  let { combatant, columns, active, pointed, marked, declaring, nameOf, onpoint }: Props = $props();

  const t = $derived(fightText[screen.lang]);
  const { id, character, initiative, footing, hidden, defence, side } = $derived(combatant);
  const name = $derived(character.name);
  // A long name is cut, but never a copy's number.
  const [, bareName, number] = $derived(/^(.*?)( \d+)?$/s.exec(name) ?? []);
  const working = $derived(initiative ? initiativeWorking(initiative, screen.lang) : '');

  const awaited = $derived(!initiative && character.realDice && combatant.fighting);

  const doing = $derived.by((): string => {
    const { struck, intent, fighting, declared } = combatant;
    const target = nameOf((struck ?? intent)?.targetId ?? null);
    if (struck) return `✓ ${struck.hit ? t.hit(target ?? '…', struck.damage) : t.missed(target ?? '…')}`;
    if (columns === 'order') return working;
    if (!intent || !fighting || !(declared || (declaring && footing === 'ready'))) return '';
    if (intent.action !== 'other' && !target) return t.attack.noTarget;
    const meant =
      intent.action === 'other' ? intent.note || t.intents.other : t.intents[intent.action](target ?? '');
    return declared ? meant : t.offered(meant);
  });
</script>

<div class={['cells', { active, awaited, dim: !active && (combatant.acted || !combatant.fighting) }]}>
  <span class="figure initiative">
    <SavedCell
      label={t.initiativeOf(name)}
      value={initiative?.total}
      title={working}
      signed
      reachable={pointed || !initiative}
      to={slot('combatant.initiative', { id }, 'total')}
    />
  </span>
  <span class="row wrap who" draggable="true">
    <button
      type="button"
      class={['row name', { secret: hidden, seated: phones.has(character.id) }]}
      tabindex="-1"
      aria-label={name}
      aria-pressed={marked}
      title="{name} · {t.sides[side]}"
      onclick={(event) => onpoint(event.shiftKey || event.ctrlKey || event.metaKey)}
    >
      <i class={side}></i><span class="clip">{bareName}</span>{#if number}<span class="number">
          {number}
        </span>{/if}
    </button>
    {#if phones.has(character.id)}<span class="phone" role="img" aria-label={t.onPhone} title={t.onPhone}>
        <Smartphone size={13} />
      </span>{/if}
    {#if marked}<span class="chip">✓ {t.marked}</span>{/if}
    {#if hidden}<span class="chip secret">{t.hidden}</span>{/if}
    {#if character.down}<span class="chip bad">{t.down}</span>{/if}
    {#if footing !== 'ready'}<span class="chip dim">{t.footings[footing]}</span>{/if}
    {#if character.states.length > 0}<StateChips states={character.states} removable={pointed} />{/if}
  </span>
  {#if awaited}
    {#key id}<InitiativeDice {combatant} />{/key}
  {:else}
    <span class={['doing', { dim: !combatant.declared }]} title={doing}>{doing}</span>
  {/if}
  <span class="row count">
    {#if defence && combatant.fighting}
      <SavedCell
        label={t.defenceOf(name)}
        value={defence.left}
        reachable={pointed}
        to={slot('combatant.update', { ids: [id] }, 'defenceLeft')}
      />
      <span class="dim">{t.outOf(defence.dice)}</span>
    {:else if columns === 'turns'}
      <SavedCell
        label={t.actionsOf(name)}
        value={combatant.actions}
        reachable={pointed}
        to={slot('combatant.update', { ids: [id] }, 'actions')}
      />
      {#if combatant.penalty}<span class="small dim">
          {t.attack.nextCosts(signed(combatant.penalty))}
        </span>{/if}
    {/if}
  </span>
  <span class="tracks">
    {#each character.tracks as track (track.id)}<Health {track} />{/each}
  </span>
</div>

<style>
  .phone {
    display: flex;
    color: var(--dim);
  }

  .cells {
    display: grid;
    grid-template-columns: var(--columns);
    align-items: center;
    gap: 6px;
    min-height: 30px;
    padding: 1px 8px 1px 3px;
  }

  /* A latecomer's dice need more than the column of declarations. */
  .awaited {
    --columns: var(--initiative) minmax(0, 1fr) auto 0 4.25rem;
  }

  .awaited .count {
    visibility: hidden;
  }

  .initiative {
    font-size: 1.0625rem;
    text-align: center;
  }

  .active .initiative {
    color: var(--gold);
  }

  .who {
    gap: 2px 6px;
    padding-block: 1px;
  }

  .name {
    gap: 0;
    max-width: 100%;
    min-height: 26px;
  }

  /* The phone's mark stays on the name's line. */
  .seated {
    max-width: calc(100% - 20px);
  }

  .number {
    white-space: pre;
  }

  .active .name {
    font-weight: 650;
  }

  /* A side is a shape as well as a colour. */
  i {
    flex: none;
    width: 6px;
    height: 6px;
    margin: 1px 7px 1px 1px;
  }

  .party {
    border-radius: 50%;
    background: var(--green);
  }

  .foes {
    background: var(--red);
    rotate: 45deg;
  }

  .neutral {
    border: 1px solid var(--dim);
  }

  /* Cut at one line, it would lose the target's name. The margin keeps two lines off the next row's. */
  .doing {
    max-height: 2lh;
    margin-block: 3px;
    overflow: hidden;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .doing,
  .count {
    font-size: 0.8125rem;
  }

  .count {
    gap: 0;
    white-space: nowrap;
  }

  .tracks {
    display: grid;
    gap: 2px;
  }
</style>
