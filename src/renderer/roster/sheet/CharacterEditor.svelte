<script lang="ts">
  import { gameNames, games, type Game } from '@shared/rules/games';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import Traveller from '../../ledger/Traveller.svelte';
  import NotesOf from '../../notes/NotesOf.svelte';
  import Relations from '../../places/Relations.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import NoSheet from '../NoSheet.svelte';
  import Appearances from './Appearances.svelte';
  import GameSheet from './GameSheet.svelte';
  import Identity from './Identity.svelte';
  import Player from './Player.svelte';
  import Story from './Story.svelte';
  import { sheetText } from './words';

  // Put it in a `{#key}` of the id, so that no draft follows the GM to the next character.
  let { id, onopen }: { id: number; onopen: (id: number) => void } = $props();

  const t = $derived(sheetText[screen.lang]);
  const gameOptions = games.map((value) => ({ value, label: gameNames[value] }));

  let game = $state<Game>();
  const found = live('sheet.get', () => ({ id, game }));
  const choices = live('roster.choices');

  let ledger = $state<HTMLElement>();

  function goToLedger(): void {
    ledger?.scrollIntoView({ block: 'start' });
    ledger?.querySelector('input')?.focus({ preventScroll: true });
  }
</script>

{#if found.current === null}
  <Empty text={t.gone} />
{:else if found.current && choices.current}
  {const view = $derived(found.current)}
  {const character = $derived(view.character)}
  {const story = $derived(character.kind === 'player' ? t.playerStory : t.story)}
  <div class="stack editor" data-subject={character.name}>
    <Identity {character} worlds={choices.current.worlds} {onopen} />
    {#if character.kind === 'player'}<Player {character} onledger={goToLedger} />{/if}
    <div class="columns">
      <div class="stack" role="group" aria-label={t.sheet}>
        <div class="row heading">
          <h3 class="grow">{t.sheet}</h3>
          <Segmented
            label={t.game}
            options={gameOptions}
            bind:value={() => game ?? character.game, (chosen) => (game = chosen)}
          />
        </div>
        {#key character.game}
          {#if character.sheet}<GameSheet {view} sheet={character.sheet} />{:else}<NoSheet {character} />{/if}
        {/key}
      </div>
      <div class="stack story-column">
        <div class="stack" role="group" aria-label={story}>
          <h3 class="row heading">{story}</h3>
          <Story {character} factions={choices.current.factions} />
        </div>
        <Relations of={{ kind: 'character', id }} worldId={character.worldId} />
        <NotesOf owner="character" {id} />
        <Appearances characterId={id} />
        {#if character.kind === 'player'}<div class="stack story-column" bind:this={ledger}>
            <Traveller characterId={id} />
          </div>{/if}
      </div>
    </div>
  </div>
{/if}

<style>
  .editor,
  .story-column {
    gap: 14px;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: start;
    gap: 20px 24px;
  }

  .heading {
    min-height: 30px;
  }
</style>
