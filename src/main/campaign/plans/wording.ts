import { replaceRanges } from '@shared/markdown/code';
import { referencesIn } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { wordsFor } from '../notes/markdown/link-words';
import { noteMarkdown } from '../notes/markdown/text';
import type { Audience } from '../visibility/audience';
import { plainResult } from '../random-tables/parts';
import { isNamedByRevealing, withheld } from '../visibility/links';
import { targetOf } from '../word-index/targets';
import { asMarkdown } from './drafting';
import type { Written } from './outline';

/** A scene's title or a secret on one line, with no Markdown. */
export function wordingOf(db: Db, noteId: number, written: Written, audience: Audience): string {
  const text = audience === 'gm' ? written.title : written.publicTitle;
  const markdown = noteMarkdown(db, { id: noteId, text: text.replace(/\n[ \t>]*/g, ' ') }, audience);
  return plainResult(markdown.replaceAll('&lt;', '<'));
}

/** A secret as it is told to the players, who learn with it the names of its people and places. */
export function revealedWording(db: Db, noteId: number, secret: Written): string {
  const { publicTitle: text } = secret;
  const publicTitle = replaceRanges(text, referencesIn(text), (link) => {
    const target = targetOf(db, link, noteId);
    return target && isNamedByRevealing(db, target) && wordsFor(db, link, target, 'players') === withheld
      ? asMarkdown(wordsFor(db, { ...link, heading: '' }, target, 'gm'))
      : text.slice(link.from, link.to);
  });
  return wordingOf(db, noteId, { ...secret, publicTitle }, 'players');
}
