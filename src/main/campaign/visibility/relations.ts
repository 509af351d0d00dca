import { endsOf, type End, type Relation } from '@shared/campaign/places';
import type { Db } from '@main/storage/db';
import { readOf } from '../kinds';
import { publicName, withheld } from './links';

/** Whether the players could read its name in a link that gave them no other words. */
function isKnown(db: Db, end: End): boolean {
  const name = readOf(db, end, 'name');
  return name !== undefined && publicName(db, { ...end, name: withheld }, name) !== withheld;
}

/** A public relation still waits until the players know both of its ends. */
export function isPublicRelation(db: Db, relation: Relation): boolean {
  return !relation.secret && endsOf(relation).every((end) => isKnown(db, end));
}
