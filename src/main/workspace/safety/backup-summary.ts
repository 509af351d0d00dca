import Database from 'better-sqlite3';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { currentWorld } from '@main/campaign/worlds/worlds';
import { Db } from '@main/storage/db';
import type { Step } from '@main/storage/undo/history';

export interface BackupSummary {
  name: string;
  world: string;
  sessions: number;
  characters: number;
  entries: number;
  lastStep: Step | null;
}

/** From the columns that every format has. */
function lastStepOf(db: Db): Step | null {
  const step = db.get<Omit<Step, 'label' | 'undone'> & { label: string }>(
    'SELECT id, at, label, subject FROM undo_step WHERE undone = 0 ORDER BY id DESC LIMIT 1',
  );
  return step ? { ...step, label: JSON.parse(step.label) as Step['label'], undone: false } : null;
}

/** Enough for the GM to recognise the moment. Null if it cannot be read. */
export function summaryOf(path: string): BackupSummary | null {
  let connection: Database.Database | undefined;
  try {
    // As it is, whatever its format: migrating it would take a copy of all of it.
    connection = new Database(path, { readonly: true });
    const db = new Db(connection);
    const count = (rows: string): number =>
      db.get<{ count: number }>(`SELECT count(*) AS count FROM ${rows}`)?.count ?? 0;
    return {
      name: theCampaign(db).name,
      world: currentWorld(db).name,
      sessions: count('session'),
      characters: count('character WHERE fightId IS NULL'),
      entries: count('entry'),
      lastStep: lastStepOf(db),
    };
  } catch {
    return null;
  } finally {
    connection?.close();
  }
}
