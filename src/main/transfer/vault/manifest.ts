import { createHash } from 'node:crypto';
import { z } from 'zod';
import { ownerKinds } from '@shared/campaign/notes';
import { rowId, shortText } from '@shared/inputs';

/** Line ends make no difference, since a sync tool may change them. */
export function digestOf(text: string): string {
  // Not in hexadecimal, which the undo history would take for a picture's hash.
  return createHash('sha256').update(text.replace(/\r\n?/g, '\n').normalize('NFC')).digest('base64url');
}

const listed = z.object({
  /** The page of a character, a world or a session was written for the export. */
  kind: z.enum(['note', ...ownerKinds]),
  id: rowId,
  /** A file's name cannot hold every title. */
  title: shortText,
  position: z.int().optional(),
  /** The digests of the file as it was written, and of the note's own text, whose links may go by id. */
  written: z.string(),
  stored: z.string().optional(),
});

/** What the GM's edition says of its files, by path, so that it comes back as it left. */
export const manifest = z.object({ lineage: z.string(), files: z.record(z.string(), listed) });

export type Manifest = z.infer<typeof manifest>;
export type Listed = z.infer<typeof listed>;
