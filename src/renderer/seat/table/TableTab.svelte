<script lang="ts">
  import type { Snippet } from 'svelte';
  import { joined } from '@shared/journal/description';
  import type { FightPrompt } from '@main/campaign/seats/fight';
  import type { SeatView } from '@main/campaign/seats/view';
  import { screen } from '../../app/screen.svelte';
  import StageTasks from '../../display/StageTasks.svelte';
  import { stageText } from '../../display/words';
  import LatestRoll from '../rolls/LatestRoll.svelte';
  import Told from '../rolls/Told.svelte';
  import HandoutCard from '../story/HandoutCard.svelte';
  import { seatText } from '../words';
  import Order from './Order.svelte';
  import Prompt from './Prompt.svelte';

  let { view, asks }: { view: SeatView; asks: Snippet } = $props();

  const { lang } = $derived(screen);
  const { fight: t, story } = $derived(seatText[lang]);
  const stage = $derived(stageText[lang]);
  const { prompt, roll, shown } = $derived(view);
  const { fight, tasks, rolls } = $derived(view.table ?? { fight: null, tasks: [], rolls: [] });

  function awaited(of: FightPrompt): string {
    const what = of.kind === 'pool' ? of.stage : of.kind;
    return t.yours[what === 'dodge' ? 'defence' : what === 'violence' ? 'damage' : what];
  }

  const now = $derived(
    prompt ? awaited(prompt) : fight && (stage.phases[fight.phase] || fight.order.find(({ up }) => up)?.name),
  );
</script>

<header>
  <h1>{fight?.name || ((fight ?? prompt) ? stage.fight : view.world.name)}</h1>
  <p class="now" aria-live="polite">{joined([fight && stage.round(fight.round), now])}</p>
</header>
{@render asks()}
{#if prompt}<Prompt {prompt} round={fight?.round ?? 0} />{/if}
<!-- A blank display takes the table's rolls with it, but they still see their own. -->
{#if roll && (roll.reroll ?? roll.swap ?? !view.table)}<LatestRoll {roll} />{/if}
{#if rolls[0]}<div aria-live="polite"><Told description={rolls[0][lang]} /></div>{/if}
{#if shown}<HandoutCard handout={shown} eyebrow={story.shown} />{/if}
{#if fight}<Order order={fight.order} />{/if}
{#if tasks.length > 0}<div class="tasks"><StageTasks {tasks} {lang} /></div>{/if}
{#if rolls.length > 1}
  <section class="stack" aria-label={stage.rolls}>
    <h2 class="eyebrow">{stage.rolls}</h2>
    {#each rolls.slice(1) as each, index (index)}<Told description={each[lang]} />{/each}
  </section>
{/if}
{#if !fight && !prompt && !shown && tasks.length + rolls.length === 0}<p class="dim">{t.quiet}</p>{/if}

<style>
  h1 {
    font-size: 1.5rem;
  }

  .now {
    color: var(--gold);
  }

  /* The display's, which are sized by their text. */
  .tasks {
    --glass: var(--raised);
    --rule: var(--edge);

    font-size: 1.25rem;
  }
</style>
