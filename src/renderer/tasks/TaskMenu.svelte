<script lang="ts">
  import type { TaskView } from '@shared/campaign/tasks';
  import { wordStatus } from '@shared/messages/task-words';
  import { act } from '../app/call';
  import { deleteAndSay } from '../app/deleting';
  import { screen } from '../app/screen.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { openTaskEditor } from './editor/open';
  import { taskPanelText } from './panel/words';

  let { task }: { task: TaskView } = $props();

  const t = $derived(taskPanelText[screen.lang]);

  function items(): MenuItem[] {
    const { id, kind, secret, status, decided, sideNames } = task;
    const endings = (['done', 'failed', 'stopped'] as const)
      .filter((ending) => status === 'open' && (kind !== 'clock' || ending !== 'failed'))
      .map((ending) => ({
        label: t.endAs(wordStatus(kind, ending, sideNames, screen.lang).text),
        group: 'end',
        run: () => act('task.end', { id, status: ending }),
      }));
    return [
      { label: t.edit, run: () => openTaskEditor({ task }) },
      { label: secret ? t.reveal : t.hide, run: () => act('task.revise', { ...task, secret: !secret }) },
      { label: t.copy, run: () => openTaskEditor({ like: task }) },
      ...endings,
      ...(decided ? [{ label: t.reopen, group: 'end', run: () => act('task.reopen', { id }) }] : []),
      { label: t.delete, group: 'delete', run: () => deleteAndSay('task.delete', { id }) },
    ];
  }
</script>

<Menu label={t.menu(task.name)} {items} />
