import type { Character } from '@shared/campaign/characters';
import { addressOf, linkKinds } from '@shared/campaign/kinds';
import type { Note } from '@shared/campaign/notes';
import { endsOf, isPageKind, type End, type PageKind, type Relation } from '@shared/campaign/places';
import { matches } from '@shared/language/text';
import type { Db } from '@main/storage/db';
import { selectIds } from '@main/storage/ids';
import { readOf, routeOf } from '../kinds';
import { mostSuggestions, suggestLinks } from '../notes/links';
import type { Face } from '../stays/travellers';
import { isPublicRelation } from '../visibility/relations';
import { currentStay } from '../worlds/worlds';
import { clocksOf, type Clock } from './clocks';
import { thingsOfWorld } from './contents';
import { factionOf } from './factions';
import { peopleOnPage } from './people';
import { relationsOf } from './relations';

/** One end of a relation, as the GM's screen draws it. */
export interface Named extends End {
  /** `character:7`. */
  address: string;
  name: string;
  /** Its kind, but for a note that is a place or a faction. */
  sort: End['kind'] | PageKind;
  /** The route that leads to it. */
  place: string;
}

export function namedEnd(db: Db, { kind, id }: End): Named {
  const end = { kind, id };
  const note = kind === 'note' ? db.get<Pick<Note, 'kind'>>('SELECT kind FROM note WHERE id = ?', id) : null;
  return {
    ...end,
    address: addressOf(end),
    name: readOf(db, end, 'name') ?? '',
    sort: isPageKind(note?.kind) ? note.kind : kind,
    place: routeOf(db, end),
  };
}

/** A world's own things come first, even if the travellers are elsewhere. */
export function suggestEnds(db: Db, typed: string, worldId: number): Named[] {
  const contents = thingsOfWorld(db, worldId);
  const own = linkKinds
    .flatMap((kind) => contents[kind].map((id) => ({ kind, id })))
    .filter((end) => matches(readOf(db, end, 'name') ?? '', typed));
  const once = new Map([...own, ...suggestLinks(db, typed, linkKinds)].map((end) => [addressOf(end), end]));
  return [...once.values()].slice(0, mostSuggestions).map((end) => namedEnd(db, end));
}

export interface RelationView extends Pick<Relation, 'id' | 'words' | 'secret'> {
  from: Named;
  to: Named;
  /** The players can read it today. */
  known: boolean;
}

export function relationViews(db: Db, of: End): RelationView[] {
  return relationsOf(db, of).map((relation) => {
    const { id, words, secret } = relation;
    const [from, to] = endsOf(relation);
    return {
      id,
      words,
      secret,
      from: namedEnd(db, from),
      to: namedEnd(db, to),
      known: isPublicRelation(db, relation),
    };
  });
}

/** The page of someone's faction, and those of the places where they are found. */
export function pagesOfCharacter(db: Db, id: number): Named[] {
  const who = db.get<Pick<Character, 'faction' | 'worldId'>>(
    'SELECT faction, worldId FROM character WHERE id = ?',
    id,
  );
  const faction = who && factionOf(db, who);
  const places = selectIds(
    db,
    `SELECT note.id FROM presence JOIN note ON note.id = noteId
     WHERE presence.characterId = ? AND kind = 'place' ORDER BY presence.id`,
    id,
  );
  return [...(faction ? [faction.id] : []), ...places].map((pageId) =>
    namedEnd(db, { kind: 'note', id: pageId }),
  );
}

interface PageSummary extends Pick<Note, 'id' | 'title' | 'want'> {
  kind: PageKind;
  people: Face[];
  clocks: Clock[];
}

/** Oldest first. Those that are on no world go with the travellers. */
export function pagesOfWorld(db: Db, worldId: number): PageSummary[] {
  return db
    .all<Omit<PageSummary, 'people' | 'clocks'>>(
      "SELECT id, kind, title, want FROM note WHERE kind IN ('place', 'faction') AND coalesce(worldId, ?) = ? ORDER BY id",
      currentStay(db).worldId,
      worldId,
    )
    .map((page) => ({ ...page, people: peopleOnPage(db, page), clocks: clocksOf(db, page.id) }));
}
