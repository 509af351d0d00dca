import type { CharacterSummary } from '@shared/campaign/characters';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { deleteAndSay } from '../app/deleting';
import { openDialog } from '../app/dialogs.svelte';
import { notify } from '../app/notices.svelte';
import { screen } from '../app/screen.svelte';
import { openBelongings } from '../belongings/actions';
import { belongingsText } from '../belongings/words';
import { showToPlayers } from '../display/show';
import { releaseFocus } from '../ui/focus';
import { rosterText } from './words';

/** Opens a character's sheet over whatever page is in view. */
export function openSheet(id: number): Promise<void> {
  return openDialog(import('./sheet/SheetDialog.svelte'), { id });
}

// The row, or the menu, that had the focus may have gone with its character.
function rescueFocus(): void {
  if (document.activeElement === document.body) releaseFocus();
}

async function archive(ids: number[], archived: boolean): Promise<void> {
  const done = await act('characters.change', { ids, patch: { archived } });
  if (done.ok && archived) notify(rosterText[screen.lang].archivedSome(ids.length));
  rescueFocus();
}

async function remove(ids: number[]): Promise<void> {
  await deleteAndSay('characters.delete', { ids });
  rescueFocus();
}

type Command = Pick<Action, 'label' | 'run'> & { group?: string };
type Subject = Pick<CharacterSummary, 'id' | 'pinned'> & { archived?: boolean };

/** What can be done to one character or to many. `onduplicate` is given the first copy. */
export function commandsFor(subjects: Subject[], onduplicate: (id: number) => void): Command[] {
  const t = rosterText[screen.lang];
  const ids = subjects.map(({ id }) => id);
  const only = subjects.length === 1 && subjects[0];
  const pinned = subjects.every((subject) => subject.pinned);
  const archived = subjects.every((subject) => subject.archived);

  async function duplicate(): Promise<void> {
    const copies = await act('characters.duplicate', { ids });
    if (copies.ok && copies.value[0]) onduplicate(copies.value[0]);
  }

  return [
    {
      label: pinned ? t.unpin : t.pin,
      run: () => act('characters.change', { ids, patch: { pinned: !pinned } }),
    },
    ...(only ? [{ label: t.show, run: () => showToPlayers({ kind: 'character', id: only.id }) }] : []),
    ...(only ? [{ label: belongingsText[screen.lang].ofOne, run: () => openBelongings(only.id) }] : []),
    { label: t.duplicate, run: duplicate },
    { label: t.print, run: () => openDialog(import('./cards/CardsDialog.svelte'), { ids }) },
    { label: archived ? t.restore : t.archive, group: 'away', run: () => archive(ids, !archived) },
    { label: t.delete, group: 'away', run: () => remove(ids) },
  ];
}
