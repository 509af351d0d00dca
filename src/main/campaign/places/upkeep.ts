import type { Db } from '@main/storage/db';
import { readOf } from '../kinds';
import { wordsOfThing } from '../word-index/names';
import { changedThings } from '../word-index/renames';
import { allFactions, membersOf } from './factions';
import { relations, relationsOf } from './relations';

interface Renaming {
  id: number;
  title: string;
  memberIds: number[];
}

/**
 * A title is saved as it is typed, so it may pass through nothing, or through another faction's. Until another command
 * comes, its members are those that it had before the first key.
 */
const renamings = new WeakMap<Db, Renaming>();

function renameMembers(db: Db, id: number, title: string, typing: Renaming | undefined): void {
  const [former = ''] = wordsOfThing(db, { kind: 'note', id }, 'name');
  if (former === title) return;
  const asItWas = allFactions(db).map((page) => (page.id === id ? { ...page, title: former } : page));
  const goesOn = typing?.id === id && typing.title === former;
  const memberIds = goesOn ? typing.memberIds : membersOf(db, id, asItWas).map((member) => member.id);
  renamings.set(db, { id, title, memberIds });
  if (!title) return;
  const sql = 'UPDATE character SET faction = ? WHERE id IN (SELECT value FROM json_each(?))';
  db.run(sql, title, JSON.stringify(memberIds));
}

/**
 * To end a command, while the index still holds the names from before it. What it deleted takes its relations with it,
 * and a faction that it renamed keeps its members.
 */
export function keepTies(db: Db): void {
  const typing = renamings.get(db);
  renamings.delete(db);
  for (const thing of changedThings(db)) {
    const { kind, id } = thing;
    const name = readOf(db, thing, 'name');
    if (name === undefined) for (const relation of relationsOf(db, thing)) relations.delete(db, relation.id);
    else if (kind === 'note' && db.has("SELECT 1 FROM note WHERE id = ? AND kind = 'faction'", id))
      renameMembers(db, id, name, typing);
  }
}
