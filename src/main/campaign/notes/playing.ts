import { z } from 'zod';
import type { Note } from '@shared/campaign/notes';
import { rowId } from '@shared/inputs';
import { withoutHidden } from '@shared/markdown/hidden';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { lineMarks } from './markdown/lines';
import { Source } from './markdown/source';
import { versionOf } from './markdown/version';
import { notes } from './notes';

/** A line of a note, counted from 0. With the `version` that was drawn, an edit since then is refused. */
export const noteLine = z.object({
  noteId: rowId,
  line: z.int().min(0),
  version: z.string().max(64).optional(),
});

export function noteAsDrawn(db: Db, { noteId, version }: Omit<z.infer<typeof noteLine>, 'line'>): Note {
  const note = notes.get(db, noteId);
  return version === undefined || version === versionOf(note.text) ? note : refuse('note.changed');
}

/** The Markdown that the players may have of the `> [!read]` on this line. Its title is a cue for the GM. */
export function passageAt(text: string, line: number): string {
  const source = new Source(text);
  const quote = source.blocks.find(({ type, map }) => type === 'blockquote_open' && map?.[0] === line);
  const range = source.lines(line, quote?.map?.[1]);
  const opening = /^([^[\n]*)\[!(?:read|quote) *(?:\|[^\]\n]*)?\][+-]?/i.exec(source.text.slice(range.from));
  if (!quote || !opening) return refuse('note.noPassage');
  const [marks, before = ''] = opening;
  const from = range.from + marks.length;
  if (source.hides({ from: range.from, to: from })) refuse('note.hiddenPassage');
  const quoting = new RegExp(String.raw`^(?:[ \t]*>){0,${before.split('>').length - 1}} ?`, 'gm');
  const [title = '', ...body] = source.publicText({ from, to: range.to }).replace(quoting, '').split('\n');
  const hasBody = source.text.slice(from, range.to).trimEnd().includes('\n');
  // A footnote's text is elsewhere in the note.
  const passage = (hasBody ? body.join('\n') : title).replace(/\[\^[^[\]\s]+\](?!:)/g, '');
  return withoutHidden(passage).trim() || refuse('note.hiddenPassage');
}

const box = new RegExp(String.raw`(${lineMarks}\[).(?=\](?:\s|$))`);

export function tickBox(db: Db, { id, text }: Note, line: number, ticked: boolean): void {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const written = lines[line] ?? '';
  if (!box.test(written)) refuse('note.noBox');
  notes.update(db, id, { text: lines.with(line, written.replace(box, `$1${ticked ? 'x' : ' '}`)).join('') });
}
