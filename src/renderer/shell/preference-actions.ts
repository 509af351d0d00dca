import { shellText } from '@shared/messages/shell';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { forecastLabels, showForecasts } from '../forecast/open';

export function preferenceActions(): Action[] {
  const t = shellText[screen.lang];
  const light = screen.workspace?.theme === 'light';
  const common = { group: t.everywhere, inMenu: 'app' } as const;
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
      id: 'forecasts',
      group: common.group,
      label: forecastLabels[screen.workspace?.forecast ? 'hide' : 'show'][screen.lang],
      run: () => showForecasts(!screen.workspace?.forecast),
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
