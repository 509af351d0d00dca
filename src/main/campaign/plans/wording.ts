import type { Db } from '@main/storage/db';
import { noteMarkdown } from '../notes/markdown/text';
import type { Audience } from '../visibility/audience';
import { plainResult } from '../random-tables/parts';
import type { Written } from './outline';

/** A scene's title or a secret on one line, with no Markdown. */
export function wordingOf(db: Db, noteId: number, written: Written, audience: Audience): string {
  const text = audience === 'gm' ? written.title : written.publicTitle;
  const markdown = noteMarkdown(db, { id: noteId, text: text.replace(/\n[ \t>]*/g, ' ') }, audience);
  return plainResult(markdown.replaceAll('&lt;', '<'));
}
