import { escapeMarkdown, type Note } from '@shared/campaign/notes';
import { isPictureName } from '@shared/campaign/pictures';
import type { End } from '@shared/campaign/places';
import { replaceRanges } from '@shared/markdown/code';
import { frontMatterOf, withoutHidden } from '@shared/markdown/hidden';
import { nameKey, referencesIn, sizeIn, writeById, type Reference } from '@shared/markdown/references';
import { readOf } from '@main/campaign/kinds';
import { wordsFor } from '@main/campaign/notes/markdown/link-words';
import { sectionsOf } from '@main/campaign/notes/markdown/sections';
import { targetOf } from '@main/campaign/word-index/targets';
import type { Db } from '@main/storage/db';
import type { Ids } from './ids';

export interface Packing {
  db: Db;
  ids: Ids;
  secrets: boolean;
}

/** Its name in the pack. A picture's own is the GM's alone. */
export function packedName({ db, ids, secrets }: Packing, thing: End): string {
  return secrets || thing.kind !== 'picture'
    ? (readOf(db, thing, 'name') ?? '')
    : `Image ${ids.own('picture', thing.id)}`;
}

/** A link may name a heading that is in hidden text. */
function publicHeading({ db }: Packing, target: End, heading: string): string {
  const text = heading && target.kind === 'note' ? withoutHidden(readOf(db, target, 'text') ?? '') : '';
  return text && sectionsOf(text)(heading) !== null ? heading : '';
}

function toPacked(packing: Packing, link: Reference, target: End, packed: End): string {
  const name = packedName(packing, target);
  // One that was found by another of its names goes on reading so.
  const alias = link.alias || (link.target || nameKey(link.name) === nameKey(name) ? '' : link.name);
  if (packing.secrets) return writeById({ ...link, name, alias }, packed);
  const words = target.kind === 'picture' ? sizeIn(link) : alias;
  return writeById(
    { ...link, name, alias: words, heading: publicHeading(packing, target, link.heading) },
    packed,
  );
}

/**
 * A link to what is in the pack goes by its id there, and so can meet no namesake. A link by id to anything else
 * becomes its words, as does any link to something that a pack without secrets leaves out.
 */
export function packedText(packing: Packing, { id, text }: Pick<Note, 'id' | 'text'>): string {
  const { db, ids, secrets } = packing;
  // In front matter, a link by id would no longer be YAML.
  const body = frontMatterOf(text)?.to ?? 0;
  const links = referencesIn(text).filter(({ from, target }) => target ?? from >= body);
  return replaceRanges(text, links, (link) => {
    const written = text.slice(link.from, link.to);
    if (secrets && !link.name && !link.target) return written;
    const target = targetOf(db, link, id);
    const packed = ids.end(target);
    if (target && packed) return toPacked(packing, link, target, packed);
    // Without secrets, not even a folder is named.
    const isBare = !target && link.folders.length === 0 && !isPictureName(link.name);
    if (!link.target && (secrets || isBare)) return written;
    return escapeMarkdown(
      wordsFor(db, secrets ? link : { ...link, heading: '' }, target, secrets ? 'gm' : 'players'),
    );
  });
}

/** The same links, by the ids of the campaign that the pack has come into. */
export function unpackedText(ids: Ids, text: string): string {
  const links = referencesIn(text).filter(({ target }) => target);
  return replaceRanges(text, links, (link) => {
    const target = ids.end(link.target);
    return target ? writeById(link, target) : escapeMarkdown(link.alias || link.name);
  });
}
