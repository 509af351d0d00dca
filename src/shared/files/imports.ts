import type { Problem } from '../problems';

export const importLimits = {
  megabytes: 20,
  unzippedMegabytes: 200,
  rows: 20_000,
  columns: 500,
  // For a roster of Paravent's own that is over `megabytes`.
  besidePortraitsMegabytes: 200,
  rosterCharacters: 100_000,
};

export const rosterFormat = { format: 'paravent-roster', version: 1 };

/** How many of a large file's first bytes tell what it is. */
export const signatureLength = 100;

/** Why a file that is over the limit cannot be imported. Null for a roster of ours, which is read in pieces. */
export function problemOfLargeFile(start: string): Problem | null {
  if (start.includes(`"${rosterFormat.format}"`)) return null;
  if (start.includes('paravent-campaign')) return { code: 'import.isArchive' };
  if (start.startsWith('SQLite')) return { code: 'import.isCampaign' };
  return { code: 'import.tooBig', details: { limit: importLimits.megabytes } };
}

/** What to do with a character whose name the campaign already has. */
export const sameNameChoices = ['skip', 'update', 'add'] as const;
export type SameName = (typeof sameNameChoices)[number];

export const importedKinds = ['npc', 'player', 'template'] as const;
export type ImportedKind = (typeof importedKinds)[number];

/** `row` is numbered as in the spreadsheet; in a JSON file it is the character's rank. */
export interface RowProblem {
  row: number | null;
  column: string | null;
  problem: Problem;
}
