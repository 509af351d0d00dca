<script lang="ts">
  import Coins from '~icons/coins.svelte';
  import { worldColours, type World } from '@shared/campaign/worlds';
  import { gameNames, games } from '@shared/rules/games';
  import { act } from '../app/call';
  import { slot } from '../app/drafts/slots';
  import { screen } from '../app/screen.svelte';
  import PicturePicker from '../ui/PicturePicker.svelte';
  import { FieldDraft } from '../ui/saved/field-draft';
  import SavedChoice from '../ui/saved/SavedChoice.svelte';
  import SavedText from '../ui/saved/SavedText.svelte';
  import { hopText } from './hop-words';
  import { worldsText } from './words';

  let { world }: { world: World } = $props();

  /** In letters. A field cannot wrap, so a longer name is set smaller. */
  const longName = 22;

  const t = $derived(worldsText[screen.lang]);
  const id = $derived(world.id);
  const painted = new FieldDraft(() => slot('world.update', { id }, 'colour'));
  const shownColour = $derived(painted.or(world.colour));

  function paint(colour: string, field: HTMLElement): void {
    painted.put(colour, colour, field, { send: 'now' });
  }
</script>

<header>
  <div class="stack grow">
    <SavedText
      class={['name in-place', { long: world.name.length > longName }]}
      aria-label={t.name}
      value={world.name}
      to={slot('world.update', { id }, 'name')}
    />
    <div class="row wrap">
      <SavedText
        class="genre"
        aria-label={t.genre}
        placeholder={t.genre}
        value={world.genre}
        to={slot('world.update', { id }, 'genre')}
      />
      <label class="row genre" title={t.money}>
        <Coins size={16} /><SavedText
          class="grow"
          aria-label={t.money}
          placeholder={t.moneyHint}
          value={world.money}
          to={slot('world.update', { id }, 'money')}
        />
      </label>
      <SavedChoice
        segmented
        label={hopText[screen.lang].game}
        value={world.game}
        options={games.map((value) => ({ value, label: gameNames[value] }))}
        to={slot('world.setGame', { id }, 'game')}
      />
    </div>
    <SavedText
      multiline
      class="story grow"
      aria-label={t.premise}
      placeholder={t.premiseHint}
      value={world.premise}
      to={slot('world.update', { id }, 'premise')}
    />
  </div>
  <div class="stack">
    <PicturePicker
      label={t.picture}
      hash={world.picture}
      size={1920}
      width="16rem"
      height="9rem"
      onchange={(picture) => act('world.update', { id, picture })}
    />
    <div class="colours row" role="group" aria-label={t.colour}>
      {#each worldColours as colour, index (colour)}
        <input
          type="radio"
          name="colour"
          aria-label={t.colourNumber(index + 1)}
          style:background={colour}
          checked={colour === shownColour}
          onchange={({ currentTarget }) => paint(colour, currentTarget)}
        />
      {/each}
      <input
        type="color"
        aria-label={t.otherColour}
        title={t.otherColour}
        value={shownColour}
        onchange={({ currentTarget }) => paint(currentTarget.value, currentTarget)}
      />
    </div>
  </div>
</header>

<style>
  header {
    display: flex;
    gap: 24px;
    max-width: 80rem;
    padding: 0 24px;
  }

  header :global(.name) {
    margin-left: -10px;
    font: 600 2.5rem / 1.1 var(--serif);
    text-overflow: ellipsis;
  }

  header :global(.name.long) {
    font-size: clamp(1.25rem, 2.8cqi, 2.5rem);
  }

  header :global(.genre) {
    flex: 1 1 11rem;
  }

  header :global(textarea) {
    flex: 1 0 auto;
  }

  .colours {
    justify-content: space-between;
    gap: 0;
  }

  .colours [type='radio'] {
    width: 22px;
    height: 22px;
    border: 3px solid var(--leaf);
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
  }

  :checked {
    box-shadow: 0 0 0 2px var(--ink);
  }

  [type='color'] {
    width: 36px;
    padding: 2px 3px;
  }
</style>
