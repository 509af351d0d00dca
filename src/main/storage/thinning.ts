import type { BackupReason } from '@shared/backups';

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
