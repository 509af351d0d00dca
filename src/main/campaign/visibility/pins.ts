import type { Pin, PublicPin } from '@shared/campaign/pictures';
import type { Db } from '@main/storage/db';
import { readOf } from '../kinds';
import { publicAlias, publicName, withheld } from './links';

/** What the players read beside a public pin, by the rules of a link in a note. Empty when that is withheld. */
export function publicLabel(db: Db, { label, link }: Pin): string {
  if (!link) return label;
  const name = readOf(db, link, 'name') ?? link.name;
  const words = label ? publicAlias(db, { ...link, name: label }, name) : publicName(db, link, name);
  return words === withheld ? '' : words;
}

/** They hold neither id nor link. */
export function publicPins(db: Db, pins: Pin[]): PublicPin[] {
  return pins
    .filter(({ secret }) => !secret)
    .map((pin) => ({ x: pin.x, y: pin.y, label: publicLabel(db, pin) }));
}
