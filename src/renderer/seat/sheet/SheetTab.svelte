<script lang="ts">
  import type { Snippet } from 'svelte';
  import { joined } from '@shared/journal/description';
  import { gameNames } from '@shared/rules/games';
  import type { SeatView } from '@main/campaign/seats/view';
  import { screen } from '../../app/screen.svelte';
  import Health from '../../condition/Health.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Language from '../Language.svelte';
  import { link } from '../link.svelte';
  import FreeRoll, { type Chosen } from '../rolls/FreeRoll.svelte';
  import LatestRoll from '../rolls/LatestRoll.svelte';
  import TwoTaps from '../TwoTaps.svelte';
  import { seatText } from '../words';
  import Belongings from './Belongings.svelte';
  import Ledger from './Ledger.svelte';

  let { view, asks }: { view: SeatView; asks: Snippet } = $props();

  const { lang } = $derived(screen);
  const { sheet: t, lobby } = $derived(seatText[lang]);
  const { sheet, ledger, making, roll } = $derived(view);
  const { name, portrait, colour, bones, rollTicket } = $derived(sheet);
  const levels = ['0', 'I', 'II', 'III', 'IV', 'V'];
  const untrained = $derived(
    sheet.skillList
      .filter(
        ({ id, advanced, focused }) =>
          !advanced && (focused || !sheet.skills.some(({ skill }) => skill === id)),
      )
      .sort((a, b) => a.name[lang].localeCompare(b.name[lang], lang)),
  );

  let head: HTMLElement;
  let chosen = $state<Chosen | null>(null);

  function chooseOther(select: HTMLSelectElement): void {
    chosen = { title: select.selectedOptions[0]?.text ?? '', skill: select.value };
    select.value = '';
  }

  function showResult(): void {
    chosen = null;
    head.parentElement?.scrollTo(0, 0);
  }
</script>

<header class="row" bind:this={head}>
  <Avatar {name} {portrait} {colour} size={44} />
  <div class="grow">
    <h1>{name}</h1>
    <p class="small dim">
      {joined([sheet.dead && t.dead, sheet.role, t.points.experience(ledger.experience)])}
    </p>
  </div>
</header>
{@render asks()}
{#if making}
  <!-- Most evenings nobody makes a character. -->
  {#await import('./Making.svelte') then { default: Making }}
    <Making {sheet} {making} />
  {:catch}
    <button type="button" class="button" onclick={() => location.reload()}>{seatText[lang].reload}</button>
  {/await}
{:else}
  {#if roll}<LatestRoll {roll} />{/if}
  {#if sheet.scores.length === 0}<p class="dim">{t.none(gameNames[sheet.game])}</p>{/if}
  <div class="tracks">
    {#each sheet.tracks as track (track.id)}
      <p class="row"><span class="grow" aria-hidden="true">{track.name[lang]}</span><Health {track} /></p>
    {/each}
  </div>
  {#if sheet.states.length > 0}
    <ul class="row wrap">
      {#each sheet.states as state, index (index)}<li class="chip">{state[lang]}</li>{/each}
    </ul>
  {/if}
  {#if bones && bones.left + bones.most > 0}
    <div class="row">
      <p class="grow">
        {t.bones} <strong class="figure large">{bones.left}</strong> <span class="dim">/ {bones.most}</span>
      </p>
      {#if bones.ticket}<TwoTaps
          label={t.spendBone}
          sure={t.sure}
          run={() => link.act('seat.spendBones', bones.ticket)}
        />{/if}
    </div>
  {/if}
  <div class="scores" style:--across={sheet.scores.length === 4 ? 2 : 3}>
    {#each sheet.scores as { id, name, total } (id)}
      <button
        type="button"
        class="tile"
        disabled={!rollTicket || total === null}
        onclick={() => (chosen = { title: name[lang], score: id })}
      >
        <span class="small dim">{name[lang]}</span><span class="figure large">{total ?? '–'}</span>
      </button>
    {/each}
  </div>
  {#each sheet.skills as { skill, focus, name, level, target, ofWorld }, index (index)}
    <button
      type="button"
      class="tile"
      disabled={!rollTicket}
      onclick={() => (chosen = { title: name[lang], skill, focus })}
    >
      <span class="grow">
        {name[lang]} <span class="dim">{joined([levels[level], ofWorld && t.ofWorld])}</span>
      </span>
      <span class="figure large">{target ?? '–'}</span>
    </button>
  {/each}
  {#if rollTicket && untrained.length > 0}
    <select
      class="dim"
      aria-label={t.otherSkill}
      onchange={({ currentTarget }) => chooseOther(currentTarget)}
    >
      <option value="">{t.otherSkill}</option>
      {#each untrained as { id, name } (id)}<option value={id}>{name[lang]}</option>{/each}
    </select>
  {/if}
  <Belongings {sheet} />
  <Ledger {ledger} />
{/if}
<Language />
<TwoTaps label={lobby.leave} sure={lobby.leaveSure} run={() => link.tell('table.leave')} />
{#if chosen}<FreeRoll {chosen} {sheet} onclose={() => (chosen = null)} onrolled={showResult} />{/if}

<style>
  h1 {
    font-size: 1.5rem;
  }

  .tracks {
    display: grid;
    gap: 4px;
  }

  .tracks :global(.health) {
    gap: 4px;
    font-size: 1rem;
  }

  .tracks :global(.health i) {
    width: 11px;
    height: 11px;
  }

  .scores {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 6px;
  }

  .scores .tile {
    flex-direction: column;
    align-items: start;
    gap: 0;
    padding: 8px 4px 8px 10px;
  }
</style>
