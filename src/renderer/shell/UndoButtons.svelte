<script lang="ts">
  import Redo2 from '~icons/redo-2.svelte';
  import Undo2 from '~icons/undo-2.svelte';
  import type { Reply } from '@shared/bridge';
  import { joined } from '@shared/journal/description';
  import { shellText } from '@shared/messages/shell';
  import type { PlayerStep } from '@shared/problems/phones';
  import type { Value } from '@main/api';
  import { provideActions } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { notices, notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';

  const t = $derived(shellText[screen.lang]);
  const next = live('history.next');

  function labelOf(way: 'undo' | 'redo'): string {
    return `${t[way]} ${next.current?.[way]?.label[screen.lang] ?? ''}`.trim();
  }

  /** In milliseconds. A key that comes sooner is one of a run, and the warning has not been read. */
  const readingTime = 700;
  let lastUndoAt = -Infinity;

  /** A player's step is only taken back while the notice that names it is on screen. */
  function undo(): Promise<Reply<Value<'history.undo'>>> {
    const warning = notices.current && 'problem' in notices.current ? notices.current.problem : null;
    const read = warning?.code === 'undo.playerStep' && performance.now() - lastUndoAt > readingTime;
    lastUndoAt = performance.now();
    return act('history.undo', { playerStepId: read ? (warning.details as PlayerStep).id : undefined });
  }

  // What changed may be on another page, so it is said.
  async function travel(way: 'undo' | 'redo'): Promise<void> {
    const reply = await (way === 'undo' ? undo() : act('history.redo', {}));
    if (!reply.ok) return;
    const what = joined([reply.value.label[screen.lang], reply.value.subject]);
    notify(way === 'undo' ? t.undone(what) : t.redone(what));
  }

  provideActions(() => [
    { id: 'undo', label: t.undo, group: t.everywhere, keys: ['mod+z'], run: () => travel('undo') },
    {
      id: 'redo',
      label: t.redo,
      group: t.everywhere,
      keys: ['mod+shift+z', 'mod+y'],
      run: () => travel('redo'),
    },
  ]);
</script>

<div class="pair" data-repeats>
  {#each [['undo', Undo2], ['redo', Redo2]] as const as [way, Icon] (way)}
    <!-- What it would take back is in its tooltip: on its face, it would shift the header at every command. -->
    <button
      type="button"
      class="button"
      aria-label={labelOf(way)}
      title={joined([labelOf(way), next.current?.[way]?.subject])}
      disabled={!next.current?.[way]}
      onclick={() => travel(way)}
    >
      <Icon size={14} />{#if way === 'undo'}<span>{t.undo}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .pair {
    display: flex;
    flex: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  .button {
    min-height: 26px;
    padding: 0 8px;
    border: 0;
    border-radius: 5px 0 0 5px;
  }

  .button + .button {
    border-left: 1px solid var(--line);
    border-radius: 0 5px 5px 0;
  }

  @media (width < 1200px) {
    span {
      display: none;
    }
  }
</style>
