import { z } from 'zod';
import { importedKinds, sameNameChoices, type RowProblem } from '@shared/files/imports';
import { game } from '@shared/inputs';
import type { Label } from '@shared/language/lang';
import type { Game } from '@shared/rules/games';
import type { Progress } from '../job';
import type { Draft } from './draft';
import type { Target } from './spreadsheet/columns';
import type { Row } from './spreadsheet/row';

/** What the GM can decide in the preview. Whatever is absent is worked out from the file. */
export const importChoices = z.object({
  game: game.optional(),
  sheet: z.string().optional(),
  /** 0 when the cells have no header. */
  headerRow: z.int().min(0).optional(),
  /** What to read a column as, by its index. */
  columns: z.record(z.string(), z.string()).default({}),
  addSkills: z.boolean().default(false),
  kind: z.enum(importedKinds).default('npc'),
  sameName: z.enum(sameNameChoices).default('skip'),
});
export type ImportChoices = z.infer<typeof importChoices>;

/** How the cells of a spreadsheet were understood. */
export interface Layout {
  headerRow: number;
  columns: { index: number; header: string; samples: string[]; target: string }[];
  targets: { id: string; title: Label; group: Target['group'] }[];
}

export interface Reading {
  game: Game;
  drafts: Draft[];
  problems: RowProblem[];
  layout?: Layout;
  /** The sheets of a workbook that are not blank, and the one that was read. */
  sheets?: { names: string[]; read: string };
  /** Those that were left in a large file, by their draft's row. */
  portraits?: () => AsyncIterable<[row: number, base64: string]>;
}

/** The headers of the columns that are read as nothing but text for the notes. */
export function columnsInNotes({ layout, drafts }: Pick<Reading, 'layout' | 'drafts'>): string[] {
  const columns = drafts.length > 0 ? (layout?.columns ?? []) : [];
  return columns.filter(({ target }) => target === 'keep').map(({ header }) => header);
}

const rowsAtATime = 250;

export function addRead(
  { drafts, problems }: Pick<Reading, 'drafts' | 'problems'>,
  row: Row | RowProblem,
): void {
  const draft = 'problem' in row ? null : row.finish();
  if (draft) drafts.push(draft);
  problems.push(...('problem' in row ? [row] : row.problems));
}

/** `read` gives a row that holds a character, or the reason why there is none. */
export async function readEach<Source>(
  sources: Source[],
  progress: Progress,
  read: (source: Source, index: number) => Row | RowProblem,
): Promise<Pick<Reading, 'drafts' | 'problems'>> {
  const drafts: Draft[] = [];
  const problems: RowProblem[] = [];
  for (const [index, source] of sources.entries()) {
    if (index % rowsAtATime === 0) await progress(index, sources.length);
    addRead({ drafts, problems }, read(source, index));
  }
  return { drafts, problems };
}
