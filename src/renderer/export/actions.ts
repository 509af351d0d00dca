import { exportText } from '@shared/messages/export';
import type { Action } from '../app/actions.svelte';
import { act } from '../app/call';
import { screen } from '../app/screen.svelte';
import { importArchive } from './import-archive';
import { openExport } from './open';

async function exportLatestSession(): Promise<void> {
  const scopes = await act('export.scopes', {});
  if (!scopes.ok) return;
  const [latest] = scopes.value.sessions;
  await openExport(latest ? { kind: 'session', id: latest.id } : { kind: 'campaign' });
}

export function actions(): Action[] {
  const t = exportText[screen.lang];
  const { group } = t;
  return [
    { id: 'export.session', label: t.exportSession, group, keys: ['mod+e'], run: exportLatestSession },
    {
      id: 'export.campaign',
      label: t.exportCampaign,
      group,
      inMenu: true,
      run: () => openExport({ kind: 'campaign' }),
    },
    { id: 'campaign.importArchive', label: t.importArchive, group, inMenu: true, run: importArchive },
  ];
}
