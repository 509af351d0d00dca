import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { deliver } from '../app/files/deliver';
import { fitsLimit } from '../app/files/limit';
import { pickFile } from '../app/files/pick';
import { screen } from '../app/screen.svelte';

/** Previews each file in turn. Foundry VTT exports one for each actor. */
export async function openImport(given: File[]): Promise<void> {
  const fitting = await Promise.all(given.map((file) => fitsLimit(file, 'characters')));
  const files = given.filter((_, index) => fitting[index]);
  if (files.length > 0) await openDialog(import('./ImportDialog.svelte'), { files });
}

export function openPasted(cells: string): Promise<void> {
  return openImport([new File([cells], '')]);
}

export async function chooseFile(): Promise<void> {
  const file = await pickFile('.csv,.tsv,.txt,.xlsx,.json,.jsonl,.db');
  if (file) await openImport([file]);
}

export async function saveRoster(as: 'csv' | 'json' | 'blank'): Promise<void> {
  const reply = await act('import.saveRoster', { as, lang: screen.lang });
  if (reply.ok) deliver(reply.value);
}
