import { isPackName } from '@shared/files/packs';
import { act } from '../app/call';
import { openDialog } from '../app/dialogs.svelte';
import { deliver } from '../app/files/deliver';
import { fitsLimit } from '../app/files/limit';
import { pickFile, pickFiles, type Picking } from '../app/files/pick';
import { screen } from '../app/screen.svelte';
import { openPack } from '../packs/actions';
import type { Chosen } from '../vault/chosen';

/** Previews each file in turn. Foundry VTT exports one for each actor. */
async function openImport(given: File[]): Promise<void> {
  const fitting = await Promise.all(given.map((file) => fitsLimit(file, 'characters')));
  const files = given.filter((_, index) => fitting[index]);
  if (files.length > 0) await openDialog(import('./ImportDialog.svelte'), { files });
}

function openNotes(chosen: Chosen): Promise<void> {
  const [only] = chosen;
  const mayBeTable = chosen.length === 1 && only instanceof File && /\.(md|txt)$/i.test(only.name);
  const asCharacters = mayBeTable ? () => openImport([only]) : undefined;
  return openDialog(import('../vault/VaultImportDialog.svelte'), { chosen, asCharacters });
}

export async function chooseNotes(picking: Picking): Promise<void> {
  const files = await pickFiles(picking);
  if (files.length > 0) await openNotes(files);
}

/** To call while the drop is being handled: its folders are not to be had later. */
export function openDropped({ files, items }: DataTransfer): Promise<void> {
  const entries = [...items].filter(({ kind }) => kind === 'file').map((item) => item.webkitGetAsEntry());
  const chosen = [...files].map((file, index) => (entries[index]?.isDirectory ? entries[index] : file));
  const pack = [...files].find(({ name }) => isPackName(name));
  if (pack) return openPack(pack);
  const holdsNotes = chosen.some(
    (item) => !(item instanceof File) || /\.(md|markdown|txt|docx|zip)$/i.test(item.name),
  );
  if (holdsNotes) return openNotes(chosen);
  return openImport([...files].filter(({ type }) => !type.startsWith('image/')));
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
