import type { Session } from '@shared/campaign/sessions';
import type { Stay, World } from '@shared/campaign/worlds';
import type { Edition, Scope } from '@shared/files/exports';
import { refuse } from '@shared/problems';
import type { QueryContext } from '@main/campaign/operation';
import { sessions } from '@main/campaign/sessions/sessions';
import { earliestFirst, staysOfSession } from '@main/campaign/stays/sessions';
import { allStays, worlds } from '@main/campaign/worlds/worlds';
import type { Db } from '@main/storage/db';
import { chronicleText, type ChronicleText } from './words';

/** A stay with its sessions. A session with a hop in mid-evening is in two chapters. */
export interface Chapter {
  stay: Stay;
  world: World;
  /** Counted over the whole campaign, from 1. */
  number: number;
  returning: boolean;
  sessions: Session[];
}

/** One export under way. */
export interface Chronicle extends Edition, QueryContext {
  t: ChronicleText;
  /** For a spreadsheet or a program, which want each entry apart. */
  asData: boolean;
  /** What the scope covers. Never empty. */
  chapters: [Chapter, ...Chapter[]];
  /** The stays before it. */
  earlier: Chapter[];
  sessions: Session[];
  /** The characters named so far by entries that these readers may see. */
  met: Set<number>;
  entriesRead: number;
}

function chaptersOf(db: Db, scope: Scope): Chapter[] {
  const all = allStays(db);
  const candidates =
    scope.kind === 'session'
      ? [sessions.get(db, scope.id)]
      : sessions.where(db, `true ORDER BY ${earliestFirst}`);
  const placed = candidates.map((session) => ({ session, stayIds: staysOfSession(db, session) }));
  return all.map((stay, index) => ({
    stay,
    world: worlds.get(db, stay.worldId),
    number: index + 1,
    returning: all.findIndex(({ worldId }) => worldId === stay.worldId) < index,
    sessions: placed.filter(({ stayIds }) => stayIds.includes(stay.id)).map(({ session }) => session),
  }));
}

/** Reads the outline of a chronicle, and none of its journal. Only worlds with a stay can be in it. */
export function outlineChronicle({ db, now }: QueryContext, edition: Edition, asData = false): Chronicle {
  const { scope, lang } = edition;
  const all = chaptersOf(db, scope);
  const [first = refuse('row.missing'), ...others] = all.filter((chapter) =>
    scope.kind === 'stay' ? chapter.stay.id === scope.id : scope.kind === 'campaign' || chapter.sessions[0],
  );
  return {
    ...edition,
    db,
    now,
    t: chronicleText[lang],
    asData,
    chapters: [first, ...others],
    earlier: all.slice(0, first.number - 1),
    sessions: [...new Set([first, ...others].flatMap((chapter) => chapter.sessions))],
    met: new Set(),
    entriesRead: 0,
  };
}

/** Those of this chronicle that a session is told in. */
export function chaptersWith({ chapters }: Chronicle, session: Session): Chapter[] {
  return chapters.filter(({ sessions }) => sessions.includes(session));
}

export function countEntries({ db, scope }: Chronicle): number {
  const counted =
    scope.kind === 'campaign'
      ? db.get<{ count: number }>('SELECT count(*) AS count FROM entry')
      : db.get<{ count: number }>(`SELECT count(*) AS count FROM entry WHERE ${scope.kind}Id = ?`, scope.id);
  return counted?.count ?? 0;
}
