<script lang="ts">
  import type { Return } from '@main/campaign/reminders/returning';
  import { screen } from '../app/screen.svelte';
  import Segments from '../places/Segments.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { remindersText } from './words';

  let { clock }: { clock: Return['clocks'][number] } = $props();

  const t = $derived(remindersText[screen.lang]);
  const submission = new Submission();

  let typed: number | undefined = $derived(clock.gain);
  const gain = $derived(Math.min(typed ?? 0, clock.goal - clock.progress));

  function answer(event: Event, amount: number): unknown {
    return submission.send(event, 'reminders.catchUpClock', { taskId: clock.id, amount });
  }
</script>

<form class="stack" aria-label={clock.name} onsubmit={(event) => answer(event, gain)}>
  <p><span class="story">{clock.name}</span> <span class="small dim">{clock.of}</span></p>
  <div class="row wrap">
    <Segments {clock} {gain} />
    <label class="row small dim">{t.gains}<NumberInput bind:value={typed} /></label>
    <button class="button">{t.accept}</button>
    <button type="button" class="button quiet" onclick={(event) => answer(event, 0)}>{t.unchanged}</button>
  </div>
  {#if clock.progress + gain >= clock.goal}<p class="small secret">{t.runsOut} {clock.notes}</p>
  {:else if clock.status === 'left'}<p class="small dim">{t.backOnTable}</p>{/if}
  <ProblemText problem={submission.problem} />
</form>
