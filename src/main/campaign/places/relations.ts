import { addressOf } from '@shared/campaign/kinds';
import type { End, Relation } from '@shared/campaign/places';
import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import { readOf } from '../kinds';

export const relations = table<Relation>('relation', { flags: ['secret'] });

/** From it or to it, oldest first. Secret ones too. */
export function relationsOf(db: Db, { kind, id }: End): Relation[] {
  const clause = '(fromId = ? AND fromKind = ?) OR (toId = ? AND toKind = ?) ORDER BY id';
  return relations.where(db, clause, id, kind, id, kind);
}

/** Reads “`from` `words` `to`”: Ondine owes the Guild. Said twice, it is one relation, secret if either was. */
export function relate(db: Db, from: End, to: End, words: string, secret = true): Relation {
  for (const end of [from, to]) if (readOf(db, end, 'name') === undefined) refuse('row.missing');
  if (addressOf(from) === addressOf(to)) refuse('relation.withItself');
  const ends = { fromKind: from.kind, fromId: from.id, toKind: to.kind, toId: to.id };
  const same = relations
    .where(db, 'fromKind = ? AND fromId = ? AND toKind = ? AND toId = ?', ...Object.values(ends))
    .find((other) => fold(other.words) === fold(words));
  return same
    ? relations.update(db, same.id, { secret: secret || same.secret })
    : relations.insert(db, { ...ends, words, secret });
}
