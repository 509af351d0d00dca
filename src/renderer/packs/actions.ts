import { packExtension } from '@shared/files/packs';
import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { pickFile } from '../app/files/pick';
import { screen } from '../app/screen.svelte';
import { packsText } from './words';

export function openPack(file: File): Promise<void> {
  return openDialog(import('./PackImportDialog.svelte'), { file });
}

export async function choosePack(): Promise<void> {
  const file = await pickFile(`${packExtension},.zip`);
  if (file) await openPack(file);
}

export function savePack(worldId: number): Promise<void> {
  return openDialog(import('./PackExportDialog.svelte'), { worldId });
}

export function actions(): Action[] {
  const t = packsText[screen.lang];
  return [
    { id: 'pack.import', label: t.importPack, group: t.group, inMenu: 'import', run: choosePack },
    {
      id: 'pack.export',
      label: t.exportCurrent,
      group: t.group,
      run: () => savePack(screen.setting.worldId),
    },
  ];
}
