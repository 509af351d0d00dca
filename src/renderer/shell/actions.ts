import { shellText } from '@shared/messages/shell';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { goTo } from '../app/places';
import { pages } from '../app/route.svelte';
import { screen } from '../app/screen.svelte';

export function actions(): Action[] {
  const t = shellText[screen.lang];
  const inMenu = { group: t.campaign, inMenu: 'file' } as const;
  return [
    ...pages.map((page, index) => ({
      id: `page.${page}`,
      label: t.goTo(t.pages[page]),
      group: t.everywhere,
      keys: [`mod+${index + 1}`],
      run: () => {
        goTo(page);
      },
    })),
    { ...inMenu, id: 'campaign.close', label: t.switchCampaign, run: () => act('campaign.close', {}) },
    {
      ...inMenu,
      id: 'campaign.rename',
      label: t.rename,
      run: () => openDialog(import('./RenameDialog.svelte'), {}),
    },
  ];
}
