import { nameKey, type Reference } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { readOf } from '../../kinds';
import type { Audience } from '../../visibility/audience';
import { publicAlias, publicName, withheld } from '../../visibility/links';
import type { Target } from '../../word-index/targets';

/** What these readers read for a link. A link by id gives its target's name of today, and any other what was written. */
export function wordsFor(db: Db, reference: Reference, target: Target | null, audience: Audience): string {
  const { name: written, heading, alias } = reference;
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
