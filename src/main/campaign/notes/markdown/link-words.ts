import type { Target } from '@shared/campaign/kinds';
import { isPictureName } from '@shared/campaign/pictures';
import { nameKey, type Reference } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { readOf } from '../../kinds';
import type { Audience } from '../../visibility/audience';
import { publicAlias, publicName, withheld } from '../../visibility/links';

/** The players never get a picture's name, nor the words beside a `!`, which are often its file's. */
function pictureWords(
  db: Db,
  { embed, name, alias }: Reference,
  target: Target | null,
  audience: Audience,
): string {
  const current = (target && readOf(db, target, 'name')) ?? name;
  if (audience === 'gm') return (embed ? current : alias) || current || alias;
  if (embed) return '';
  return alias && !isPictureName(alias)
    ? publicAlias(db, { kind: 'picture', id: 0, name: alias }, current)
    : withheld;
}

/** What these readers read for a link. A link by id gives its target's name of today, and any other what was written. */
export function wordsFor(db: Db, reference: Reference, target: Target | null, audience: Audience): string {
  const { name: written, heading, alias } = reference;
  const kind = (target ?? reference.target)?.kind;
  if (kind ? kind === 'picture' : isPictureName(written))
    return pictureWords(db, reference, target, audience);
  const under = (name: string): string => [name, heading.replace(/^\^.*/, '')].filter(Boolean).join(' › ');
  // What has been deleted may have been secret.
  if (!target) return audience === 'players' && reference.target ? withheld : alias || under(written);
  const current = readOf(db, target, 'name') || written;
  if (audience === 'gm' || !(written || reference.target))
    return alias || under(reference.target ? current : written);
  if (alias) return publicAlias(db, { ...target, name: alias }, current);
  const known = publicName(db, { ...target, name: written }, current);
  if (known === withheld) return known;
  return under(reference.target || nameKey(known) !== nameKey(current) ? known : written);
}
