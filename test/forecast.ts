import type { Tactics } from '@shared/campaign/forecast';
import { fightWithId, positionOf } from '@main/campaign/forecast/position';
import { forecast, type Work } from '@main/rules/forecast/forecast';
import type { CampaignFile } from '@main/storage/campaign-file';

export function finished<Value>(work: Work<Value>): Value {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

export function positionAt({ file }: { file: CampaignFile }, fightId?: number) {
  return positionOf(file.db, fightWithId(file.db, fightId));
}

/** Of the fight on the Table, on this thread. */
export function forecastAt(table: { file: CampaignFile }, runs = 4000, tactics: Tactics = 'random') {
  return finished(forecast(positionAt(table), { runs, seed: 1, tactics }));
}
