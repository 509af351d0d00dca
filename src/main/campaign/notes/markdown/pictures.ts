import type { Target } from '@shared/campaign/kinds';
import type { Reference } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { routeOf } from '../../kinds';
import { library } from '../../pictures/library';
import { withheld } from '../../visibility/links';
import type { Reader } from './page';
import { escapeHtml } from './parser';
import type { Piece } from './pieces';

/** As in Obsidian: `|300` or `|300x200`, after any words. The height follows from the width. */
function widthOf({ name, alias }: Reference): string {
  const width = /(?:^|\|)\s*([1-9]\d{0,3})(?:x\d+)?$/.exec(alias || name.replace(/^[^|]*/, ''))?.[1];
  return width ? ` width="${width}"` : '';
}

/** With a `!`, the picture itself. A link alone on its line is a card, on the GM's screen. `link` is its HTML as a link. */
export function picturePiece(
  db: Db,
  reader: Reader,
  reference: Reference,
  target: Target,
  link: string,
): Omit<Piece, 'source'> {
  const { hash, name } = library.get(db, target.id);
  const image = (rest: string): string => `<img src="pictures/${hash}" ${rest}>`;
  const sized = `alt="${reader === 'players' ? '' : escapeHtml(name)}"${widthOf(reference)}`;
  // A card is the GM's own button, and leaves no line of dots.
  if (reader === 'players' && link === withheld) return { html: link, block: () => '' };
  if (reader !== 'screen') return { html: reference.embed ? image(sized) : link };
  const href = `href="#/${routeOf(db, target)}"`;
  if (reference.embed) return { html: `<a class="picture" ${href}>${image(`${sized} loading="lazy"`)}</a>` };
  const words = escapeHtml(reference.alias || name);
  return {
    html: link,
    block: () =>
      `<p class="card" data-picture="${target.id}"><a class="picture-card" ${href}>${image('alt="" loading="lazy"')}${words}</a></p>\n`,
  };
}

// A writer's own `<` is always escaped, so only a drawn picture matches.
const drawn = /(?<=<img src=")pictures\/([\da-f]{64})/g;

/** The hashes of the pictures in a note's HTML. */
export function picturesDrawnIn(html: string): string[] {
  return Array.from(html.matchAll(drawn), ([, hash = '']) => hash);
}

/** For a page that stands alone. */
export function withPictureUrls(html: string, urlOf: (hash: string) => string): string {
  return html.replace(drawn, (_, hash: string) => urlOf(hash));
}
