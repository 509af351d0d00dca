import { dirname } from 'node:path';
import type { BackupReason } from '@shared/files/backups';

const minute = 60_000;
const hour = 60 * minute;
const day = 24 * hour;

/** Up to each age, one backup is kept per span: the latest. */
const spacing = [
  { age: 3 * hour, span: 5 * minute },
  { age: 2 * day, span: hour },
  { age: 30 * day, span: day },
  { age: 180 * day, span: 7 * day },
];
const widestSpan = 28 * day;

/** How long a backup is spared whatever the spacing. Some hold the only copy of a version, and always are. */
const sparedFor: Record<BackupReason, number> = {
  opening: 0,
  routine: 0,
  closing: 0,
  session: 30 * day,
  import: 30 * day,
  restore: Infinity,
  manual: Infinity,
  migration: Infinity,
  ours: Infinity,
  theirs: Infinity,
};

const latestSpared = 3;

/** Of backups listed latest first, those that can go. */
export function surplus<Backup extends { at: string; reason: BackupReason }>(
  backups: Backup[],
  now: Date,
): Backup[] {
  const served = new Set<string>();
  return backups.filter(({ at, reason }, rank) => {
    const time = Date.parse(at);
    const age = Math.max(0, now.getTime() - time);
    const span = spacing.find((tier) => age < tier.age)?.span ?? widestSpan;
    const slot = `${span} ${Math.floor(time / span)}`;
    const needless = served.has(slot) && rank >= latestSpared && age >= sparedFor[reason];
    served.add(slot);
    return needless;
  });
}

/** In bytes, for the backups of a campaign and of its copies. */
export const backupBudget = 1e9;

interface Sized {
  path: string;
  at: string;
  reason: BackupReason;
  size: number;
}

const isPrecious = ({ reason }: Sized): boolean => sparedFor[reason] === Infinity;

const worth = (backup: Sized): number => Number(isPrecious(backup)) + Number(backup.reason === 'manual');

/** For each copy of the campaign: its latest three, and the latest of each kind that the spacing never thins. */
function indispensable(backups: Sized[]): Set<Sized> {
  const folders = [...Map.groupBy(backups, ({ path }) => dirname(path)).values()];
  return new Set(
    folders.flatMap((own) => [
      // Another program's version is not one that recovery would offer.
      ...own.filter(({ reason }) => reason !== 'theirs').slice(0, latestSpared),
      ...own.filter(
        (backup) => isPrecious(backup) && own.find(({ reason }) => reason === backup.reason) === backup,
      ),
    ]),
  );
}

/** The gap that a backup would leave between its neighbours, for its age: the past stays covered, ever more loosely. */
function missed(backups: Sized[], index: number): number {
  const [latest = 0, newer = 0, own = 0, older = 0] = [0, index - 1, index, index + 1].map((place) =>
    Date.parse(backups[place]?.at ?? ''),
  );
  const gap = Math.abs(newer - older) / (Math.abs(latest - own) + hour);
  return Number.isNaN(gap) ? Number.MAX_VALUE : gap;
}

/** Of backups listed latest first, those that have to go for the others to fit. Routine ones go first, and the GM's own last. */
export function overBudget<Backup extends Sized>(backups: Backup[], budget = backupBudget): Backup[] {
  const spared = indispensable(backups);
  let kept = backups;
  while (sizeOf(kept) > budget) {
    const [first] = kept
      .map((backup, index) => ({ backup, missed: missed(kept, index) }))
      .filter(({ backup }) => !spared.has(backup))
      .sort((a, b) => worth(a.backup) - worth(b.backup) || a.missed - b.missed);
    if (!first) break;
    kept = kept.filter((backup) => backup !== first.backup);
  }
  return backups.filter((backup) => !kept.includes(backup));
}

export function sizeOf(backups: Sized[]): number {
  return backups.reduce((sum, { size }) => sum + size, 0);
}
