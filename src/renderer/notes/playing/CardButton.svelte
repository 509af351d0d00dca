<script lang="ts">
  import { joined } from '@shared/journal/description';
  import { act } from '../../app/call';
  import { goTo } from '../../app/places';
  import { screen } from '../../app/screen.svelte';
  import { focusAwaitedInitiative } from '../../ui/focus';
  import { playingText } from './words';

  let { kind, id, status }: { kind: 'fight' | 'task'; id: number; status: string } = $props();

  const t = $derived(playingText[screen.lang]);
  const verb = $derived({ prepared: t.start[kind], paused: t.resume }[status]);
  const stage = $derived(['running', 'open'].includes(status) ? t.underWay : t.over);

  async function start(): Promise<void> {
    // First, since play is at the Table, and this button goes with its page.
    const [name, input] = [kind === 'fight' ? 'fight.start' : 'task.begin', { id }] as const;
    goTo('table');
    if ((await act(name, input)).ok && name === 'fight.start') focusAwaitedInitiative();
  }
</script>

<span class="small dim">{joined([t.kinds[kind], !verb && stage])}</span>
{#if verb}<button type="button" class="button" data-start onclick={start}>{verb}</button>{/if}
