import type { Db } from '@main/storage/db';
import { selectIds } from '@main/storage/ids';
import { remembered } from '@main/storage/remembered';
import { nameParts, tableIdOf } from '../kits/table-names';
import { versionOf } from '../notes/markdown/version';
import { NoteTables } from '../random-tables/note-tables';
import { currentStay } from '../worlds/worlds';
import { outlineOfPlan } from './plans';
import { linkedIn } from './views';

export interface TableAtHand {
  name: string;
  die: string;
  noteId: number;
  line: number;
  version: string;
}

const mostTables = 12;

const tablesOfNote = remembered((db, noteId: number): TableAtHand[] => {
  if (!db.has("SELECT 1 FROM note WHERE id = ? AND text GLOB '*[dD][0-9%]*|*'", noteId)) return [];
  return new NoteTables(db)
    .of(noteId)
    .filter(({ list }) => !list)
    .map(({ name, die, line, note }) => ({ name, die, noteId, line, version: versionOf(note.text) }));
});

const worldNotesWithTables = remembered((db, worldId: number): number[] =>
  selectIds(
    db,
    "SELECT id FROM note WHERE worldId = ? AND kind <> 'plan' AND text GLOB '*[dD][0-9%]*|*-*' ORDER BY id LIMIT 40",
    worldId,
  ),
);

const notesLinkedFrom = remembered((db, planId: number) =>
  linkedIn(db, planId, outlineOfPlan(db, planId).text, 'note'),
);

function isNamePart({ name }: TableAtHand): boolean {
  return nameParts.some((id) => id === tableIdOf(name));
}

/** The first random tables of a plan, of the notes that it links to, of the pinned ones, and of this world's. */
export function tablesAtHand(db: Db, planId: number | undefined): TableAtHand[] {
  const ofPlan = planId ? [planId, ...notesLinkedFrom(db, planId)] : [];
  const pinned = selectIds(db, 'SELECT id FROM note WHERE pinned ORDER BY id');
  const asked = [...ofPlan, ...pinned];
  const ids = new Set([...asked, ...worldNotesWithTables(db, currentStay(db).worldId)]);
  return [...ids]
    .flatMap((id) => tablesOfNote(db, id).filter((table) => !isNamePart(table) || asked.includes(id)))
    .slice(0, mostTables);
}
