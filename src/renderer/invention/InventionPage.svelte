<script lang="ts">
  import RefreshCw from '~icons/refresh-cw.svelte';
  import { longestArc } from '@shared/campaign/invention';
  import { provideActions, type Action } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { notices } from '../app/notices.svelte';
  import { route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Key from '../ui/Key.svelte';
  import GamePicker from '../worlds/GamePicker.svelte';
  import { hopText } from '../worlds/hop-words';
  import { keptFrom, nameOf } from './draft';
  import DraftPart from './DraftPart.svelte';
  import GenrePicker from './GenrePicker.svelte';
  import PieceCard from './PieceCard.svelte';
  import { inventionText } from './words';

  const t = $derived(inventionText[screen.lang]);
  const title = $derived(hopText[screen.lang].invent);
  const answer = live('invention.get');
  const draft = $derived(answer.current);
  const id = $derived(draft?.id ?? 0);
  const heading = $derived(draft?.pieces.filter(({ kind }) => kind === 'world' || kind === 'premise') ?? []);

  async function keep(): Promise<void> {
    const [inventionId, say] = [id, draft?.worldId ? t.filled : t.kept];
    const kept = await act('invention.keep', { id });
    if (!kept.ok) return;
    keptFrom.set(kept.value.id, inventionId);
    route.go('worlds', kept.value.id);
    notices.show({ text: say(kept.value.name), undoable: true });
  }

  async function discard(): Promise<void> {
    if ((await act('invention.discard', { id })).ok) notices.show({ text: t.discarded, undoable: true });
  }

  const redraw = (): Promise<unknown> => act('invention.redraw', { id });

  provideActions((): Action[] =>
    draft
      ? [
          { id: 'invention.redraw', label: t.redrawAll, keys: ['n'], run: redraw },
          { id: 'invention.keep', label: t.keep, keys: ['mod+Enter'], run: keep },
          { id: 'invention.discard', label: t.discard, run: discard },
        ].map((action) => ({ ...action, group: title }))
      : [],
  );
</script>

<!-- It catches the focus from the button that begins or discards a world. -->
<section>
  {#if draft === null}
    <article class="stack body start" aria-label={title}>
      <h2>{title}</h2>
      <p class="story dim">{t.intro}</p>
      <GenrePicker {draft} />
      <p class="small dim">{t.unseen} {t.house}</p>
    </article>
  {:else if draft}
    <article aria-label={title}>
      <header class="row">
        <h2 class="clip grow">{title} <span class="small dim">{draft.genre}</span></h2>
        <button class="button quiet" onclick={discard}>{t.discard}</button>
        <button class="button" title={t.redrawAllHint} data-repeats onclick={redraw}>
          <RefreshCw size={14} />{t.redrawAll}<Key chord="n" />
        </button>
        <button class="button primary" onclick={keep}>{t.keep}<Key chord="mod+Enter" /></button>
      </header>
      <div class="stack body">
        <GenrePicker {draft} />
        <div>
          {#each heading as piece (piece.key)}
            {#if !piece.existing}<PieceCard {draft} {piece} />{/if}
          {/each}
          {#if draft.worldId}
            <p class="story dim">{t.filling(nameOf(draft, 'world'))}</p>
          {:else}
            <div class="game">
              <GamePicker bind:game={() => draft.game, (game) => act('invention.update', { id, game })} />
            </div>
          {/if}
        </div>
        <div class="pair">
          <DraftPart {draft} kind="oddity" />
          <DraftPart {draft} kind="arrival" />
        </div>
        <DraftPart {draft} kind="conflict" />
        <DraftPart {draft} kind="faction" cards />
        <DraftPart {draft} kind="place" cards />
        <DraftPart {draft} kind="person" cards />
        <div class="pair">
          <DraftPart {draft} kind="secret" />
          <DraftPart {draft} kind="rumour" />
        </div>
        <DraftPart {draft} kind="session">
          {#snippet tools()}
            <label class="row small dim">
              {t.sessions}
              <select
                value={draft.pieces.filter(({ kind }) => kind === 'session').length}
                onchange={({ currentTarget }) =>
                  act('invention.update', { id, sessions: Number(currentTarget.value) })}
              >
                {#each { length: longestArc }, at (at)}<option value={at + 1}>{at + 1}</option>{/each}
              </select>
            </label>
          {/snippet}
        </DraftPart>
        <DraftPart {draft} kind="skill" cards />
        <DraftPart {draft} kind="gear" after="money" />
        <DraftPart {draft} kind="foe" cards />
        <p class="small dim">{t.unseen} {t.house}</p>
      </div>
    </article>
  {/if}
</section>

<style>
  header {
    position: sticky;
    z-index: 2;
    top: 0;
    padding: 10px 24px;
    border-bottom: 1px solid var(--line);
    background: var(--leaf);
  }

  h2 span {
    margin-left: 6px;
    font-family: var(--sans);
    font-weight: 400;
  }

  .body {
    gap: 18px;
    max-width: 80rem;
    padding: 12px 24px 28px;
  }

  /* The header would cover what the keyboard reaches. */
  .body :global(:is(button, textarea, input, select)) {
    scroll-margin-top: 56px;
  }

  .start {
    max-width: 64rem;
    padding-top: 24px;
  }

  .game {
    max-width: 20rem;
    margin: 6px 10px 0;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(22rem, 1fr));
    align-items: start;
    gap: 18px 28px;
  }
</style>
