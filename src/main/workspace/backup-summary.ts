import { attempt } from '@shared/problems';
import { openCampaignFile } from '@main/storage/campaign-file';
import { listSteps, type Step } from '@main/storage/history';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { currentWorld } from '@main/campaign/worlds/worlds';

export interface BackupSummary {
  name: string;
  world: string;
  sessions: number;
  characters: number;
  entries: number;
  lastStep: Step | null;
}

/** Enough for the GM to recognise the moment. Null if it cannot be read. */
export function summaryOf(path: string): BackupSummary | null {
  const summary = attempt(() => {
    const file = openCampaignFile(path);
    const { db } = file;
    const count = (rows: string): number =>
      db.get<{ count: number }>(`SELECT count(*) AS count FROM ${rows}`)?.count ?? 0;
    try {
      return file.read(() => ({
        name: theCampaign(db).name,
        world: currentWorld(db).name,
        sessions: count('session'),
        characters: count('character WHERE fightId IS NULL'),
        entries: count('entry'),
        lastStep: listSteps(db, false, 1)[0] ?? null,
      })).value;
    } finally {
      file.close();
    }
  });
  return summary.ok ? summary.value : null;
}
