import type { Lang } from '../language/lang';

export type Scope = { kind: 'campaign' } | { kind: 'session'; id: number } | { kind: 'stay'; id: number };

export const exportFormats = ['html', 'pdf', 'md', 'discord', 'csv', 'json'] as const;
export type ExportFormat = (typeof exportFormats)[number];

/** Of pictures, in a PDF: the window that prints it holds them all at once. */
export const mostPrintedMegabytes = 100;

/** What to export, and for whom. */
export interface Edition {
  scope: Scope;
  lang: Lang;
  players: boolean;
  /** Leaves out the rolls and the bookkeeping, unless they are starred. */
  storyOnly: boolean;
}

/** The GM's JSON of a whole campaign is the campaign itself, and can be imported back. */
export function isArchive({
  format,
  scope,
  players,
  storyOnly,
}: Edition & { format: ExportFormat }): boolean {
  return format === 'json' && scope.kind === 'campaign' && !players && !storyOnly;
}
