import type { Action } from '../app/actions.svelte';
import { openDialog } from '../app/dialogs.svelte';
import { screen } from '../app/screen.svelte';
import { chooseFile, chooseNotes, saveRoster } from './transfers';
import { importActionText } from './words';

export function actions(): Action[] {
  const t = importActionText[screen.lang];
  return [
    { id: 'import.file', label: t.file, inMenu: 'import' as const, run: chooseFile },
    {
      id: 'import.folder',
      label: t.folder,
      inMenu: 'import' as const,
      run: () => chooseNotes({ webkitdirectory: true }),
    },
    {
      id: 'import.notes',
      label: t.notes,
      inMenu: 'import' as const,
      run: () => chooseNotes({ accept: '.md,.markdown,.txt,.docx,.zip,image/*', multiple: true }),
    },
    {
      id: 'export.vault',
      label: t.vault,
      inMenu: 'export' as const,
      run: () => openDialog(import('../vault/VaultExportDialog.svelte'), {}),
    },
    { id: 'import.paste', label: t.paste, run: () => openDialog(import('./PasteDialog.svelte'), {}) },
    ...(['blank', 'csv', 'json'] as const).map((as) => ({
      id: `import.${as}`,
      label: t[as],
      run: () => saveRoster(as),
    })),
  ].map((action) => ({ ...action, group: t.group }));
}
