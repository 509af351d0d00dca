import { linkKinds, type Target } from '@shared/campaign/kinds';
import { replaceRanges } from '@shared/markdown/code';
import { nameKey, referencesInBody, writeById } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { kinds, readOf } from '../kinds';
import { thingsWith, wordsOfThing } from './names';
import { targetOf } from './targets';

/** All that can be linked, and that the command under way has made, changed or deleted. */
export function changedThings(db: Db): Target[] {
  return [...db.writes].flatMap((part) => {
    const [, table, id] = /^(\w+)\.id=(\d+)$/.exec(part) ?? [];
    const kind = linkKinds.find((each) => kinds[each].table === table);
    return kind ? [{ kind, id: Number(id) }] : [];
  });
}

function pinLinks(db: Db, noteId: number, renamed: Target, formerName: string): void {
  const text = readOf(db, { kind: 'note', id: noteId }, 'text') ?? '';
  const links = referencesInBody(text).filter((link) => {
    const byName = !link.target && nameKey(link.name) === nameKey(formerName);
    const target = byName ? targetOf(db, link, noteId) : null;
    return target?.kind === renamed.kind && target.id === renamed.id;
  });
  const pinned = replaceRanges(text, links, (link) => writeById(link, renamed));
  if (pinned !== text) db.run('UPDATE note SET text = ? WHERE id = ?', pinned, noteId);
}

/**
 * To end a command, while the index still holds the names from before it. A link by name to something that has just
 * been renamed is written by id, so that it follows this name and any other.
 */
export function followRenames(db: Db): void {
  for (const thing of changedThings(db)) {
    const [former] = wordsOfThing(db, thing, 'name');
    const name = readOf(db, thing, 'name');
    if (former === undefined || name === undefined || nameKey(name) === nameKey(former)) continue;
    for (const { id } of thingsWith(db, 'link', former)) pinLinks(db, id, thing, former);
  }
}

/** Before adding things of these names: the links that go by one of them are written by id, so that no newcomer takes them. */
export function keepLinksTo(db: Db, names: string[]): void {
  for (const name of new Set(names)) {
    const bearers = (['name', 'alias'] as const).flatMap((role) => thingsWith(db, role, name)) as Target[];
    for (const bearer of bearers)
      for (const { id } of thingsWith(db, 'link', name)) pinLinks(db, id, bearer, name);
  }
}
