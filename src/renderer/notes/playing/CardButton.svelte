<script lang="ts">
  import type { TaskSetup } from '@shared/campaign/tasks';
  import { joined } from '@shared/journal/description';
  import { taskWords } from '@shared/messages/task-words';
  import { act } from '../../app/call';
  import { goTo } from '../../app/places';
  import { screen } from '../../app/screen.svelte';
  import { focusAwaitedInitiative } from '../../ui/focus';
  import { playingText } from './words';

  interface Props {
    kind: 'fight' | 'task';
    id: number;
    status: string;
    /** Of a task. */
    terms?: Pick<TaskSetup, 'kind' | 'goal'>;
  }

  let { kind, id, status, terms }: Props = $props();

  const t = $derived(playingText[screen.lang]);
  const verb = $derived({ prepared: t.start[kind], paused: t.resume }[status]);
  const stage = $derived(['running', 'open'].includes(status) ? t.underWay : t.over);
  const about = $derived.by(() => {
    const { kinds, goals } = taskWords[screen.lang];
    return verb && terms
      ? [kinds[terms.kind], goals[terms.kind](terms.goal)]
      : [t.kinds[kind], !verb && stage];
  });

  async function start(): Promise<void> {
    // First, since play is at the Table, and this button goes with its page.
    const [name, input] = [kind === 'fight' ? 'fight.start' : 'task.begin', { id }] as const;
    goTo('table');
    if ((await act(name, input)).ok && name === 'fight.start') focusAwaitedInitiative();
  }
</script>

<span class="small dim">{joined(about)}</span>
{#if verb}<button type="button" class="button" data-start onclick={start}>{verb}</button>{/if}
