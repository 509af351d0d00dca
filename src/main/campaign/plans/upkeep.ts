import type { PlanHeading } from '@shared/campaign/plans';
import { label, type Label } from '@shared/language/lang';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { changedThings } from '../word-index/renames';
import { carryWhatWaits } from './carrying';
import { refreshOpening } from './drafting';
import { comingPlans, plans } from './plans';
import { drawWorldSecrets } from './world-secrets';

function carriedTo({ title }: PlanHeading): Label {
  return label(
    `What was left unused last time is now in ${title ? `“${title}”` : 'the next plan'}.`,
    `Ce qui n’a pas servi la dernière fois est reporté dans ${title ? `«\u00a0${title}\u00a0»` : 'le plan suivant'}.`,
  );
}

function mayConcernPlans(db: Db): boolean {
  const isPlan = "SELECT 1 FROM note WHERE id = ? AND (kind = 'plan' OR id IN (SELECT noteId FROM plan))";
  return (
    [...db.writes].some((part) => /^(?:session|loose_end|plan)\b/.test(part)) ||
    changedThings(db).some(({ kind, id }) => kind === 'note' && db.has(isPlan, id))
  );
}

/**
 * To end a command. What Paravent wrote in the plans to come follows what it came from: a recap that is corrected, a
 * loose end that is tied, a plan that gets another date or world, or is deleted.
 */
export function keepPlansReady({ db, remarks }: Context): void {
  if (!mayConcernPlans(db)) return;
  const heirs = new Map(carryWhatWaits(db).map((heir) => [heir.noteId, heir]));
  remarks.push(...[...heirs.values()].map(carriedTo));
  for (const { noteId, worldId, begun } of comingPlans(db)) {
    const plan = plans.find(db, 'noteId = ? AND at IS NULL', noteId);
    if (!plan || begun) continue;
    refreshOpening(db, plan);
    if (plan.drawnFrom && worldId && plan.drawnFrom !== worldId) drawWorldSecrets(db, plan);
  }
}
