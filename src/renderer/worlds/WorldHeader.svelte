<script lang="ts">
  import { worldsText } from '@shared/messages/worlds';
  import { worldColours, type World } from '@shared/worlds';
  import { act, call } from '../app/call';
  import { screen } from '../app/screen.svelte';
  import PicturePicker from '../ui/PicturePicker.svelte';
  import SavedText from '../ui/SavedText.svelte';
  import GamePicker from './GamePicker.svelte';

  let { world }: { world: World } = $props();

  /** In letters. A field cannot wrap, so a longer name is set smaller. */
  const longName = 22;

  const t = $derived(worldsText[screen.lang]);
  const id = $derived(world.id);
  const paint = (colour: string): unknown => act('world.update', { id, colour });
</script>

<header>
  <div class="stack grow">
    <SavedText
      class={['name in-place', { long: world.name.length > longName }]}
      aria-label={t.name}
      value={world.name}
      save={(name) => call('world.update', { id, name })}
    />
    <div class="row wrap">
      <SavedText
        class="genre"
        aria-label={t.genre}
        placeholder={t.genre}
        value={world.genre}
        save={(genre) => call('world.update', { id, genre })}
      />
      <GamePicker bind:game={() => world.game, (game) => act('world.setGame', { id, game })} />
    </div>
    <SavedText
      multiline
      class="story grow"
      aria-label={t.premise}
      placeholder={t.premiseHint}
      value={world.premise}
      save={(premise) => call('world.update', { id, premise })}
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
          checked={colour === world.colour}
          onchange={() => paint(colour)}
        />
      {/each}
      <input
        type="color"
        aria-label={t.otherColour}
        title={t.otherColour}
        value={world.colour}
        onchange={({ currentTarget }) => paint(currentTarget.value)}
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
    flex: 1 1 8rem;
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
