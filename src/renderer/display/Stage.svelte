<script lang="ts">
  import { joined } from '@shared/journal/description';
  import type { Lang } from '@shared/language/lang';
  import type { PlayerView } from '@main/campaign/display/player-view';
  import { pictureUrl } from '../app/screen.svelte';
  import Fitted from './Fitted.svelte';
  import StageClash from './StageClash.svelte';
  import StageFace from './StageFace.svelte';
  import StageHandout from './StageHandout.svelte';
  import StageOrder from './StageOrder.svelte';
  import StagePicture from './StagePicture.svelte';
  import StageRolls from './StageRolls.svelte';
  import StageTasks from './StageTasks.svelte';
  import { stageText } from './words';

  /** All that the players see. It is sized by its box alone, so the GM's preview is the same picture. */
  let { view, lang }: { view: PlayerView | null; lang: Lang } = $props();

  const rowsInView = 10;
  /** A longer order needs the whole height. */
  const rowsOverClash = 7;

  const t = $derived(stageText[lang]);
</script>

<div class="stage" style:--world={view?.world.colour}>
  {#if view}
    {const { world, party, fight, tasks, rolls, previously, handout } = $derived(view)}
    {const veiled = $derived(Boolean(fight ?? handout ?? previously))}
    <div class={['scenery', { veiled }]}>
      {#if world.picture}<img src={pictureUrl(world.picture)} alt="" />{/if}
    </div>
    {const picture = $derived(handout?.kind === 'picture' ? handout.picture : null)}
    {const beside = $derived(Boolean(picture && handout?.beside && fight))}
    <div class={['set', { beside, filled: picture && !beside }]}>
      {#if handout && picture}
        {#key picture}<StagePicture hash={picture} {handout} />{/key}
      {:else if handout}
        <!-- Not by identity: any roll sends the view again, and the readers would lose their place. -->
        {#key JSON.stringify(handout)}<StageHandout {handout} {lang} />{/key}
      {/if}
      {#if !handout || beside}
        <div class="main">
          {#if fight}
            <header>
              <p class="kicker clip">{world.name}</p>
              <p class="round">{joined([t.round(fight.round), t.phases[fight.phase]])}</p>
              <h1 class="clip">{fight.name || t.fight}</h1>
            </header>
            {const roomy = $derived(!beside && fight.order.length <= rowsOverClash)}
            <Fitted --flex={roomy ? '0 1 auto' : '1'}><StageOrder order={fight.order} {lang} /></Fitted>
            {#if roomy}<StageClash order={fight.order} {lang} />{/if}
            {const next = $derived(fight.order.find((one) => one.next))}
            <!-- In a long order, whoever is next may be out of view. -->
            {#if next && fight.order.length > rowsInView}
              <p class="clip"><span class="kicker">{t.next}</span> <strong>{next.name}</strong></p>
            {/if}
            {#if beside && rolls.length > 0}<StageRolls rolls={rolls.slice(0, 1)} {lang} />{/if}
          {:else if previously}
            <p class="kicker clip">{world.name}</p>
            <StageHandout handout={previously} {lang} />
          {:else}
            {#if party.length > 0}
              <div class="party" role="group" aria-label={t.party}>
                {#each party as who, place (place)}
                  <StageFace
                    {who}
                    size={party.length > 5 ? '2.6em' : '4em'}
                    caption={who.role}
                    --width="8.5em"
                  />
                {/each}
              </div>
            {/if}
            <Fitted --align="safe end">
              <div class="world">
                {#if world.genre}<p class="kicker">{world.genre}</p>{/if}
                <h1>{world.name}</h1>
                {#if world.premise}<p class="premise">{world.premise}</p>{/if}
              </div>
            </Fitted>
          {/if}
        </div>
        {#if !beside && tasks.length + rolls.length > 0}
          <div class="side">
            {#if tasks.length > 0}<Fitted><StageTasks {tasks} {lang} /></Fitted>{/if}
            {#if rolls.length > 0}<StageRolls
                rolls={tasks.length > 0 ? rolls.slice(0, 2) : rolls}
                {lang}
              />{/if}
          </div>
        {/if}
      {/if}
    </div>
  {/if}
</div>

<style>
  /* Always dark, whatever the GM's theme: a bright TV lights up the room. */
  .stage {
    --ink: #f4ecdc;
    --dim: #c4baa6;
    --gold: #e0b25a;
    --on-gold: #14120f;
    --green: #86c793;
    --red: #ef8a78;
    --avatar-lightness: 0.38;
    --glass: rgb(24 21 17 / 86%);
    --rule: rgb(244 236 220 / 14%);

    position: relative;
    height: 100%;
    overflow: hidden;
    background: #000;
    color: var(--ink);
    container-type: size;
  }

  .scenery,
  .scenery img,
  .scenery::after,
  .set {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .scenery {
    background:
      radial-gradient(
        90% 110% at 12% 105%,
        color-mix(in srgb, var(--world) 42%, transparent),
        transparent 70%
      ),
      radial-gradient(
        70% 80% at 95% -10%,
        color-mix(in srgb, var(--world) 18%, transparent),
        transparent 70%
      ),
      #100e0b;
  }

  .scenery img {
    object-fit: cover;
  }

  .scenery:has(img)::after {
    background: linear-gradient(transparent 15%, rgb(10 8 5 / 70%) 62%, rgb(10 8 5 / 92%));
    content: '';
  }

  .scenery.veiled:has(img)::after {
    background: rgb(10 8 5 / 80%);
  }

  /* 36 px on a 1080p screen. Everything else is in em. */
  .set {
    display: flex;
    gap: 1.3em;
    padding: 1.2em 1.5em;
    font: min(3.35cqh, 1.9cqw) / 1.25 var(--sans);
  }

  .main,
  .side {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-width: 0;
  }

  .main {
    flex: 1;
  }

  .set.filled {
    padding: 0;
  }

  .set.beside {
    --rounding: 0.45em;

    gap: 0.9em;
    padding: 0.9em;
  }

  .beside .main {
    --health-width: 0;

    flex: none;
    width: 23em;
    font-size: 0.72em;
  }

  .side {
    justify-content: flex-end;
    width: 18.5em;
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    column-gap: 1em;
  }

  h1 {
    grid-column: span 2;
    font: 600 1.75em / 1.2 var(--serif);
  }

  .set :global(.kicker) {
    color: var(--gold);
    font: 600 0.75em / 1.3 var(--sans);
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  .round {
    font-weight: 600;
    white-space: nowrap;
  }

  .party {
    display: flex;
    align-self: start;
    gap: 0.6em;
    max-width: 100%;
    padding: 0.7em 0.8em 0.6em;
    border-radius: 0.45em;
    background: var(--glass);
  }

  .world {
    max-width: 36em;
    padding-bottom: 0.5em;
    overflow-wrap: anywhere;
    text-shadow: 0 0.05em 0.6em rgb(0 0 0 / 45%);
  }

  .world h1 {
    padding-block: 0.08em 0.14em;
    font-size: 3.8em;
    line-height: 1.02;
    text-wrap: balance;
  }

  .premise {
    display: -webkit-box;
    overflow: hidden;
    font: 1.25em / 1.25 var(--serif);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
</style>
