<script lang="ts">
  import Archive from '~icons/archive.svelte';
  import Plus from '~icons/plus.svelte';
  import { provideActions } from '../app/actions.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Leaf from '../ui/Leaf.svelte';
  import Menu from '../ui/Menu.svelte';
  import { openTaskHistory } from './actions';
  import { openTaskEditor } from './editor/open';
  import { beginTask, openTask, unfinished } from './open.svelte';
  import TaskRow from './TaskRow.svelte';
  import { tasksText } from './words';

  const t = $derived(tasksText[screen.lang]);
  const table = live('task.table');
  const tasks = $derived(table.current?.tasks ?? []);
  const prepared = $derived(table.current?.prepared ?? []);
  const beginnings = $derived(
    prepared.map(({ id, name }) => ({
      id: `task.begin.${id}`,
      label: t.beginNamed(name),
      run: () => beginTask(id),
    })),
  );

  /** Goes through those under way; after the last, none is open. */
  function openNext(): unknown {
    const ids = tasks.filter(({ id, status }) => status === 'open' || id === openTask.id).map(({ id }) => id);
    if (ids.length === 0) return openTaskEditor();
    return (openTask.id = ids[ids.indexOf(openTask.id ?? 0) + 1] ?? null);
  }

  provideActions(() =>
    [
      { id: 'task.next', label: t.next, keys: ['t'], run: openNext },
      ...tasks.map(({ id, name }) => ({
        id: `task.open.${id}`,
        label: t.openNamed(name),
        run: () => (openTask.id = id),
      })),
      ...beginnings,
    ].map((action) => ({ ...action, group: t.title, page: 'table' })),
  );

  // Ids mean nothing in the next campaign.
  $effect(() => () => (openTask.id = unfinished.draft = null));
</script>

<Leaf title={t.title}>
  {#snippet tools()}
    {#if beginnings.length > 0}
      <Menu label={t.prepared(prepared.length)} class="button quiet" items={() => beginnings}>
        {t.prepared(prepared.length)}
      </Menu>
    {/if}
    <IconButton icon={Archive} label={t.history} onclick={openTaskHistory} />
    <button type="button" class="button" aria-label={t.create} onclick={() => openTaskEditor()}>
      <Plus size={14} />{t.add}
    </button>
  {/snippet}
  {#if tasks.length > 0}
    <ul>
      {#each tasks as task (task.id)}<TaskRow {task} />{/each}
    </ul>
  {:else if table.current}
    <p class="story dim">{t.empty}</p>
  {/if}
</Leaf>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    margin: -3px -6px -4px;
  }
</style>
