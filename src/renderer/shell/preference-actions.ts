import { shellText } from '@shared/messages/shell';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';

export function preferenceActions(): Action[] {
  const t = shellText[screen.lang];
  const light = screen.workspace?.theme === 'light';
  const common = { group: t.everywhere, inMenu: true };
  return [
    {
      ...common,
      id: 'theme',
      label: light ? t.darkTheme : t.lightTheme,
      run: () => act('workspace.prefer', { theme: light ? 'dark' : 'light' }),
    },
    {
      ...common,
      id: 'lang',
      label: t.otherLang,
      run: () => act('workspace.prefer', { lang: screen.lang === 'fr' ? 'en' : 'fr' }),
    },
    {
      ...common,
      id: 'lang.system',
      label: t.systemLang,
      disabled: !screen.workspace?.lang,
      run: () => act('workspace.prefer', { lang: null }),
    },
    {
      ...common,
      id: 'keys',
      label: t.keys,
      keys: ['?'],
      run: () => openDialog(import('./KeysDialog.svelte'), {}),
    },
  ];
}
