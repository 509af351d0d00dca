import type { FileProblem, NoteFate, NoteUse } from '@shared/files/vaults';
import { labelsOf } from '@shared/markdown/front-matter';
import { nameKey, referencesIn } from '@shared/markdown/references';
import { declaredKind, type SubjectKind } from '@main/campaign/notes/properties';
import { targetOf } from '@main/campaign/word-index/targets';
import type { Db } from '@main/storage/db';
import type { Progress } from '../../job';
import { matchItems } from './match';
import type { Vault } from './read';
import { usualUseOf } from './settle';
import { itemsOf } from './tree';

export interface PreviewedNote {
  path: string;
  fate: NoteFate;
  /** Unless the GM says otherwise. */
  use: NoteUse;
  /** What its front matter says that it is about. */
  declared: SubjectKind | null;
}

export interface VaultPreview {
  name: string;
  notes: PreviewedNote[];
  folders: number;
  pictures: number;
  leftOut: FileProblem[];
  remarks: FileProblem[];
  /** The names that links give, and that neither the vault nor the campaign has. */
  missing: string[];
}

const pageSize = 100;

/** With no campaign, everything is new. */
export async function previewVault(db: Db | null, vault: Vault, progress: Progress): Promise<VaultPreview> {
  const items = itemsOf(vault);
  const matches = db ? matchItems(db, vault, items).matches : undefined;
  const paths = [...vault.notes, ...vault.pictures].map(({ path }) =>
    path.replace(/^.*\/|\.(md|markdown|txt|docx)$/gi, ''),
  );
  const names = new Set([...paths, ...items.map(({ title }) => title)].map(nameKey));
  const linked = new Map<string, ReturnType<typeof referencesIn>[number]>();
  const notes: PreviewedNote[] = [];
  for (const [index, item] of items.entries()) {
    if (index % pageSize === 0) await progress(index, items.length);
    const { path, text } = item;
    if (path === null) continue;
    const match = matches?.get(item) ?? { fate: 'add' };
    const fate = match.moved && match.fate === 'same' ? 'update' : match.fate;
    notes.push({ path, fate, use: usualUseOf(item, match), declared: declaredKind(text) });
    for (const alias of labelsOf(text).aliases) names.add(nameKey(alias));
    for (const link of referencesIn(text))
      if (link.name && !link.target) linked.set(nameKey(link.name), link);
  }
  const missing = [...linked].filter(([key, link]) => !names.has(key) && !(db && targetOf(db, link)));
  return {
    name: vault.name,
    notes,
    folders: new Set(items.flatMap(({ parent }) => parent ?? [])).size,
    pictures: vault.pictures.length,
    leftOut: vault.leftOut,
    remarks: vault.remarks,
    missing: missing.map(([, { name }]) => name),
  };
}
