<script lang="ts">
  import type { Lang } from '@shared/language/lang';
  import { figureOf, sideName, wordStatus } from '@shared/messages/task-words';
  import type { ShownTask } from '@main/campaign/display/player-view';
  import { stageText } from './words';

  let { tasks, lang }: { tasks: ShownTask[]; lang: Lang } = $props();

  const t = $derived(stageText[lang]);

  function share(amount: number, { kind, goal }: ShownTask): string {
    return `${Math.min(1, Math.max(0, amount / goal)) * (kind === 'joust' ? 50 : 100)}%`;
  }
</script>

<ul aria-label={t.tasks}>
  {#each tasks as task, index (index)}
    {const { kind, status, sides, attempts } = $derived(task)}
    <li>
      <div class="line">
        <h2 class="grow">{task.name}</h2>
        <span class="figure">{figureOf(task)}</span>
      </div>
      <div class="gauge">
        <span style:width={share(task.progress, task)}></span>
        <span class="against" style:width={share(task.against, task)}></span>
      </div>
      {#if status !== 'open'}
        {const { text, tone } = $derived(wordStatus(kind, status, sides, lang))}
        <p class={['note', tone]}>{text}</p>
      {:else if kind === 'joust'}
        <p class="line note dim">
          <span class="clip">{sideName(sides, 0, lang)}</span>
          <span class="clip">{sideName(sides, 1, lang)}</span>
        </p>
      {:else if attempts?.allowed}
        <p class="note dim">{(kind === 'overTime' ? t.hoursLeft : t.attemptsLeft)(attempts.left)}</p>
      {/if}
      {#each task.clues as clue, at (at)}<p class="clue">{clue.text}</p>{/each}
    </li>
  {/each}
</ul>

<style>
  ul,
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
  }

  li {
    padding: 0.5em 0.7em 0.6em;
    border-radius: 0.45em;
    background: var(--glass);
    overflow-wrap: anywhere;
  }

  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.6em;
  }

  h2 {
    font: 600 1.1em / 1.1 var(--serif);
  }

  .gauge {
    display: flex;
    justify-content: space-between;
    height: 0.36em;
    overflow: hidden;
    border-radius: 0.18em;
    background: var(--rule);
  }

  .gauge span {
    background: var(--gold);
    transition: width 0.6s ease-out;
  }

  .gauge .against {
    background: var(--red);
  }

  .note {
    font-size: 0.78em;
  }

  .clue {
    padding-left: 0.5em;
    border-left: 0.1em solid var(--gold);
    font: 1em / 1.15 var(--serif);
  }
</style>
