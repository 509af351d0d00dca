<script lang="ts">
  import Dices from '~icons/dices.svelte';
  import type { LooseEnd } from '@shared/campaign/worlds';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { remindersText } from './words';

  let { looseEnd, days }: { looseEnd: LooseEnd; days: number } = $props();

  const t = $derived(remindersText[screen.lang]);
  const submission = new Submission();

  let passed = $state(0);
  // Neighbours get different ideas, and each gets the same one when the dialog is opened again.
  const idea = $derived(t.ideas[(looseEnd.id * 5 + days + passed) % t.ideas.length]);
  let became = $derived(idea?.text ?? '');
  let tied = $derived(idea?.ties ?? false);

  function answer(event: Event, fate: { became?: string; tied?: boolean }): unknown {
    return submission.send(event, 'reminders.catchUpLooseEnd', { looseEndId: looseEnd.id, ...fate });
  }
</script>

<form class="stack" aria-label={looseEnd.text} onsubmit={(event) => answer(event, { became, tied })}>
  <p class={['story', { secret: looseEnd.secret }]}>{looseEnd.text}</p>
  <div class="row">
    <input class="grow secret" aria-label={t.became} autocomplete="off" bind:value={became} />
    <IconButton icon={Dices} label={t.anotherIdea} data-repeats onclick={() => passed++} />
  </div>
  <div class="row wrap">
    <label class="row grow small dim"><input type="checkbox" bind:checked={tied} />{t.ties}</label>
    <button class="button">{t.accept}</button>
    <button type="button" class="button quiet" onclick={(event) => answer(event, {})}>{t.unchanged}</button>
  </div>
  <ProblemText problem={submission.problem} />
</form>
