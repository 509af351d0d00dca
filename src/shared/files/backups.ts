/** `ours` and `theirs` are the two versions of a file that was replaced, or taken away, while it was open. */
export const backupReasons = [
  'opening',
  'routine',
  'closing',
  'session',
  'import',
  'restore',
  'manual',
  'migration',
  'ours',
  'theirs',
] as const;

export type BackupReason = (typeof backupReasons)[number];
