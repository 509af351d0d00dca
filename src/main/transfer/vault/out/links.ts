import { posix } from 'node:path';
import type { Target } from '@shared/campaign/kinds';
import { escapeMarkdown } from '@shared/campaign/notes';
import { replaceRanges } from '@shared/markdown/code';
import { withoutHidden } from '@shared/markdown/hidden';
import { referencesIn, referencesInBody, sizeIn, type Reference } from '@shared/markdown/references';
import { readOf } from '@main/campaign/kinds';
import { wordsFor } from '@main/campaign/notes/markdown/link-words';
import { sectionsOf, type SectionFinder } from '@main/campaign/notes/markdown/sections';
import { tagStart } from '@main/campaign/notes/markdown/text';
import { escapeOutsideCode } from '@main/campaign/notes/outside-code';
import type { QueryContext } from '@main/campaign/operation';
import { library } from '@main/campaign/pictures/library';
import { targetOf } from '@main/campaign/word-index/targets';
import type { Layout, Page, VaultEdition } from './layout';
import type { VaultPictures } from './pictures';

/** One export under way. */
export interface Writing extends VaultEdition, QueryContext {
  layout: Layout;
  pictures: VaultPictures;
  /** By note, as links into them are met. */
  publicSections: Map<number, SectionFinder>;
}

type Shown = Partial<Pick<Reference, 'embed' | 'heading' | 'alias'>> & { inTable?: boolean };

function wikiLink(address: string, { embed, heading, alias = '', inTable }: Shown): string {
  const part = heading ? `#${heading.replace(/[#|[\]\n]/g, ' ')}` : '';
  const words = alias.replaceAll('[', '(').replaceAll(']', ')').replaceAll('|', '/');
  const shown = words && words !== address ? `${inTable ? '\\' : ''}|${words}` : '';
  return `${embed ? '!' : ''}[[${address}${part}${shown}]]`;
}

export function linkTo({ layout }: Writing, page: Page, shown: Shown = { alias: page.title }): string {
  return wikiLink(layout.namesakesOf(page).length === 1 ? page.name : page.path.replace(/\.md$/, ''), shown);
}

/** Obsidian goes by the names of files, and knows neither aliases nor that an accent makes no difference. */
function leadsTo(written: string[], from: string, path: string, namesakes: string[]): boolean {
  const [way, whole] = [written.join('/').toLowerCase(), path.toLowerCase()];
  const ending = namesakes.filter((other) => `/${other.toLowerCase()}`.endsWith(`/${way}`));
  const relative = posix.join(posix.dirname(from.toLowerCase()), way);
  return (
    way === whole || (ending.length === 1 && ending[0] === path) || (written.length > 1 && relative === whole)
  );
}

function pictureLink(
  writing: Writing,
  from: Page,
  link: Reference,
  id: number,
  inTable: boolean,
): string | null {
  const { db, pictures, players } = writing;
  const path = pictures.pathOf(library.get(db, id));
  if (
    !players &&
    !link.target &&
    leadsTo([...link.folders, link.name], from.path, path, pictures.namesakesOf(path))
  )
    return null;
  const words = players ? sizeIn(link) : link.alias;
  return wikiLink(pictures.addressOf(path), { embed: link.embed, alias: words, inTable });
}

/** Behind its words, a link may name a heading that is in hidden text. */
function hasPublicHeading({ db, publicSections }: Writing, target: Target, heading: string): boolean {
  if (target.kind !== 'note') return false;
  const find = publicSections.get(target.id) ?? sectionsOf(withoutHidden(readOf(db, target, 'text') ?? ''));
  publicSections.set(target.id, find);
  return find(heading) !== null;
}

function rewritten(writing: Writing, from: Page, link: Reference, source: string, inRow: boolean): string {
  const { db, layout, players } = writing;
  const target = targetOf(db, link, from.id);
  if (players && target && link.heading && !hasPublicHeading(writing, target, link.heading))
    return escapeMarkdown(wordsFor(db, link, target, 'players'));
  if (!link.name && !link.target) return source;
  const inTable = inRow || source.includes('\\|');
  // The players see a picture that is drawn, and not one that is only linked to.
  if (target?.kind === 'picture' && (link.embed || !players))
    return pictureLink(writing, from, link, target.id, inTable) ?? source;
  const page = target && layout.pageOf(target);
  const words = wordsFor(
    db,
    { ...link, heading: page ? '' : link.heading },
    target,
    players ? 'players' : 'gm',
  );
  // For the players, a link's address could say more than its words do.
  if (!page) return players || link.target ? escapeMarkdown(words) : source;
  const asWritten = !link.target && words === (link.alias || link.name);
  if (
    asWritten &&
    leadsTo([...link.folders, `${link.name}.md`], from.path, page.path, layout.namesakesOf(page))
  )
    if (!players || link.folders.length === 0) return source;
  return linkTo(writing, page, { ...link, alias: words, inTable });
}

const tagButBreak = new RegExp(`(?!<br ?/?>)${tagStart.source}`, 'gi');

/** A note as it was written, but for the links that would not work in Obsidian, and for what these readers may not know. */
export function noteFile(writing: Writing, page: Page, written: string): string {
  const text = writing.players ? withoutHidden(written).replace(/^\s*\n/, '') : written;
  const links = writing.players ? referencesIn(text) : referencesInBody(text);
  const inRow = new Uint8Array(text.length);
  for (const { index, 0: row } of text.matchAll(/^[ \t>]*\|.*/gm)) inRow.fill(1, index, index + row.length);
  const linked = replaceRanges(text, links, (link) =>
    rewritten(writing, page, link, text.slice(link.from, link.to), inRow[link.from] === 1),
  );
  // Obsidian would obey a tag. The GM gets their own text back as it is.
  return writing.players ? escapeOutsideCode(linked, tagButBreak, () => '&lt;') : linked;
}
