import { shellText } from '@shared/messages/shell';
import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { searchText } from './words';

export function openSearch(typed = ''): Promise<void> {
  return openDialog(import('./SearchDialog.svelte'), { typed });
}

export function actions(): Action[] {
  return [
    {
      id: 'search.open',
      label: searchText[screen.lang].action,
      group: shellText[screen.lang].everywhere,
      keys: ['mod+f'],
      inMenu: 'play',
      run: () => openSearch(),
    },
  ];
}
