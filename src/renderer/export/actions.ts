import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { screen } from '../app/screen.svelte';
import { importArchive } from '../archive/import-archive';
import { archiveText } from '../archive/words';
import { exportActionText } from './action-words';
import { openExport } from './open';

async function exportLatestSession(): Promise<void> {
  const scopes = await act('export.scopes', {});
  if (!scopes.ok) return;
  const [latest] = scopes.value.sessions;
  await openExport(latest ? { kind: 'session', id: latest.id } : { kind: 'campaign' });
}

export function actions(): Action[] {
  const t = exportActionText[screen.lang];
  const { group } = t;
  return [
    { id: 'export.session', label: t.exportSession, group, keys: ['mod+e'], run: exportLatestSession },
    {
      id: 'export.campaign',
      label: t.exportCampaign,
      group,
      inMenu: 'export',
      run: () => openExport({ kind: 'campaign' }),
    },
    {
      id: 'campaign.importArchive',
      label: archiveText[screen.lang].importArchive,
      group,
      inMenu: 'import',
      run: importArchive,
    },
  ];
}
