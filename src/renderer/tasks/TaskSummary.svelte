<script lang="ts">
  import EyeOff from '~icons/eye-off.svelte';
  import type { TaskView } from '@shared/campaign/tasks';
  import { joined } from '@shared/journal/description';
  import { formatTally } from '@shared/language/format';
  import { figureOf, wordStatus } from '@shared/messages/task-words';
  import { screen } from '../app/screen.svelte';
  import TaskBar from './TaskBar.svelte';
  import { wordNext, wordOutlook, wordWho } from './wording';
  import { tasksText } from './words';

  interface Props {
    task: TaskView;
    open?: boolean;
    /** Off while something else shows the chance for tests that are being changed. */
    chance?: boolean;
    /** In place of who is at it. */
    caption?: string;
    ontoggle: () => void;
  }

  let { task, open, chance = true, caption, ontoggle }: Props = $props();

  const { lang } = $derived(screen);
  const t = $derived(tasksText[lang]);
  const { kind, status, attempts, outlook, sideNames, criticals } = $derived(task);
  const ending = $derived(wordStatus(kind, status, sideNames, lang));
</script>

<!-- The bar is outside the button, where it would have no role. -->
<div class="grow summary">
  <button type="button" class="row line" aria-expanded={open} onclick={ontoggle}>
    <span class="clip" title={task.name}>{task.name}</span>
    {#if task.secret}<span class="chip secret"><EyeOff size={11} />{t.secret}</span>{/if}
    <span class="small dim clip who">{caption ?? wordWho(task, lang)}</span>
    {#if criticals.length > 0}
      <span class="small bad clip">
        {t.criticals(
          formatTally(
            criticals.map((who) => who ?? t.someone),
            lang,
          ),
        )}
      </span>
    {/if}
    {#if status === 'open'}
      <span class={['small clip state', outlook?.finish === 0 && kind === 'extended' ? 'bad' : 'dim']}>
        {joined([
          wordNext(task, lang),
          chance && kind !== 'overTime' && outlook && wordOutlook(kind, outlook, sideNames, lang),
        ])}
      </span>
    {:else if status !== 'prepared'}
      <strong class={['small clip state', ending.tone ?? 'dim']}>{ending.text}</strong>
    {/if}
    {#if kind === 'extended' && attempts}
      <span
        class="row pips"
        role="img"
        aria-label={t.attemptsLeft(attempts.left)}
        title={t.attemptsLeft(attempts.left)}
      >
        {#each { length: attempts.allowed }, index (index)}<i class={{ left: index < attempts.left }}
          ></i>{/each}
      </span>
    {/if}
    <span class="figure">{figureOf(task)}</span>
  </button>
  <TaskBar {task} />
</div>

<style>
  .summary {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 4px 6px 7px;
    border-radius: var(--radius);
  }

  .summary:hover {
    background: var(--raised);
  }

  .line {
    gap: 7px;
    min-height: 24px;
    margin-block: -3px;
    outline: 0;
  }

  /* The whole summary takes the click. */
  .line::before {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    content: '';
  }

  .line:focus-visible::before {
    outline: 2px solid var(--gold);
    outline-offset: -2px;
  }

  .line > * {
    position: relative;
  }

  .summary > :global([role='progressbar']) {
    pointer-events: none;
  }

  /* Gives way first: the name and what comes next matter more. */
  .who {
    flex: 1 1 0;
  }

  .state {
    flex: none;
    max-width: 55%;
  }

  .chip,
  .figure,
  .pips {
    flex: none;
  }

  .pips {
    gap: 3px;
  }

  i {
    width: 9px;
    height: 9px;
    border: 1.5px solid var(--edge);
    border-radius: 50%;
  }

  .left {
    border-color: var(--ink);
    background: var(--ink);
  }
</style>
