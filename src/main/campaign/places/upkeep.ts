import { splitName } from '@shared/campaign/places';
import { replaceRanges } from '@shared/markdown/code';
import { referencesIn, writeById } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { readOf } from '../kinds';
import type { Context } from '../operation';
import { linkingTo } from '../word-index/indexing';
import { wordsOfThing } from '../word-index/names';
import { changedThings } from '../word-index/renames';
import { allFactions, membersOf } from './factions';
import { relations, relationsOf } from './relations';

/** A title is saved as it is typed, so it may pass through nothing, or through another faction's. */
interface Typing {
  id: number;
  title: string;
  at: number;
  /** Those that it had before the first key. */
  memberIds: number[];
  /** The last title that was not empty. */
  linkedAs: string;
}

const typings = new WeakMap<Db, Typing>();

/** In milliseconds. After a longer one, the title was meant, unless it is empty. */
const longestPause = 5000;

const articleAtEnd = /(?<!\p{L})(?:(?:the|les?|la|du|des|aux?) |l[’'])$/iu;

/** After “the” or “du”, a link gives a page's title without its article, in words of its own. */
function rewordLinks(db: Db, id: number, former: string, title: string): void {
  const [[hadArticle, old], [article, alias]] = [splitName(former), splitName(title)];
  const gainsArticle = article !== '' && !hadArticle;
  if (!old || (old === alias && !gainsArticle)) return;
  for (const source of linkingTo(db, { kind: 'note', id }).filter(({ kind }) => kind === 'note')) {
    const text = readOf(db, { kind: 'note', id: source.id }, 'text') ?? '';
    const links = referencesIn(text).filter(
      (link) =>
        link.target?.kind === 'note' &&
        link.target.id === id &&
        (link.alias
          ? link.alias === old
          : gainsArticle && articleAtEnd.test(text.slice(Math.max(0, link.from - 5), link.from))),
    );
    const reworded = replaceRanges(text, links, (link) =>
      writeById({ ...link, alias }, { kind: 'note', id }),
    );
    if (reworded !== text) db.run('UPDATE note SET text = ? WHERE id = ?', reworded, source.id);
  }
}

function renamePage({ db, now, step }: Context, id: number, title: string, last: Typing | undefined): void {
  const [former = ''] = wordsOfThing(db, { kind: 'note', id }, 'name');
  if (former === title) return;
  const at = now.getTime();
  const goesOn = last?.id === id && last.title === former && (!former || at - last.at < longestPause);
  const asItWas = allFactions(db).map((page) => (page.id === id ? { ...page, title: former } : page));
  const memberIds = goesOn ? last.memberIds : membersOf(db, id, asItWas).map((member) => member.id);
  const linkedAs = goesOn ? last.linkedAs : former;
  if (step.mergeKey) typings.set(db, { id, title, at, memberIds, linkedAs: title || linkedAs });
  if (!title) return;
  rewordLinks(db, id, linkedAs, title);
  const sql = 'UPDATE character SET faction = ? WHERE id IN (SELECT value FROM json_each(?))';
  if (memberIds.length > 0) db.run(sql, title, JSON.stringify(memberIds));
}

/**
 * To end a command, while the index still holds the names from before it. What it deleted takes its relations with it,
 * and a page that it renamed keeps its members and its links.
 */
export function keepTies(context: Context): void {
  const { db } = context;
  const typing = typings.get(db);
  typings.delete(db);
  for (const thing of changedThings(db)) {
    const { kind, id } = thing;
    const name = readOf(db, thing, 'name');
    if (name === undefined) for (const relation of relationsOf(db, thing)) relations.delete(db, relation.id);
    else if (
      kind === 'note' &&
      db.has("SELECT 1 FROM note WHERE id = ? AND kind IN ('place', 'faction')", id)
    )
      renamePage(context, id, name, typing);
  }
}
