<script lang="ts">
  import Redo2 from '~icons/redo-2.svelte';
  import Undo2 from '~icons/undo-2.svelte';
  import { joined } from '@shared/journal/description';
  import { shellText } from '@shared/messages/shell';
  import { provideActions } from '../app/actions.svelte';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { notify } from '../app/notices.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';

  const t = $derived(shellText[screen.lang]);
  const next = live('history.next');

  function labelOf(way: 'undo' | 'redo'): string {
    return `${t[way]} ${next.current?.[way]?.label[screen.lang] ?? ''}`.trim();
  }

  // What changed may be on another page, so it is said.
  async function travel(way: 'undo' | 'redo'): Promise<void> {
    const reply = await act(`history.${way}`, {});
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

<div class="row" data-repeats>
  <button
    type="button"
    class="button"
    aria-label={labelOf('undo')}
    title={joined([labelOf('undo'), next.current?.undo?.subject])}
    disabled={!next.current?.undo}
    onclick={() => travel('undo')}
  >
    <Undo2 size={14} /><span class="clip">{labelOf('undo')}</span>
  </button>
  <IconButton
    icon={Redo2}
    label={labelOf('redo')}
    disabled={!next.current?.redo}
    onclick={() => travel('redo')}
  />
</div>

<style>
  div {
    flex: none;
    gap: 2px;
  }

  /* Fixed, so that the header does not shift with every command. */
  .button {
    justify-content: flex-start;
    width: clamp(8rem, 14.5vw, 16rem);
    padding: 0 8px;
  }

  @media (width < 1300px) {
    .button {
      width: auto;
    }

    span {
      display: none;
    }
  }
</style>
