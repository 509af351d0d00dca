import type { Session } from '@shared/campaign/sessions';
import { describe, type Entry, type Facts } from '@shared/journal/entry';
import { entries } from '@main/campaign/sessions/entries';
import { publicFacts } from '@main/campaign/visibility/public-entries';
import type { Moment } from './blocks';
import type { Chapter, Chronicle } from './outline';
import { rollRecordOf } from './roll-record';
import { gathered, type Told } from './runs';

const pageSize = 250;

/** What someone telling the evening would mention. */
function isStory(facts: Facts): boolean {
  switch (facts.about) {
    case 'story':
      return true;
    case 'world':
      return facts.kind === 'hop';
    case 'task':
      return ['begun', 'clue', 'ended'].includes(facts.kind);
    case 'belongings':
      return facts.kind === 'handed' && !facts.money;
    case 'roll':
      return false;
    case 'roster':
      return facts.kind === 'health' && facts.turned === 'down';
    case 'fight':
      return facts.kind === 'blow' ? facts.felled : ['revealed', 'ended'].includes(facts.kind);
  }
}

function noteSubjects({ db, met }: Chronicle, seen: Entry[]): void {
  const subjects = db.all<{ characterId: number }>(
    'SELECT characterId FROM entry_subject WHERE entryId IN (SELECT value FROM json_each(?))',
    JSON.stringify(seen.map(({ id }) => id)),
  );
  for (const { characterId } of subjects) met.add(characterId);
}

/** The journal of one session in one stay, in short pages. Scenes are headings of `level`. */
export function* momentsOf(
  chronicle: Chronicle,
  { stay, world }: Chapter,
  session: Session,
  level: number,
): Generator<Moment[]> {
  const { db, lang, players, storyOnly } = chronicle;

  function momentOf(entry: Entry): Told[] {
    const facts = players ? publicFacts(entry) : entry.facts;
    const { at, secret, starred, struck } = entry;
    if (!facts || (storyOnly && (struck || !(starred || isStory(facts))))) return [];
    const description = describe(facts, lang);
    const moment: Moment = {
      type: 'entry',
      at,
      session: session.number,
      world: world.name,
      description,
      level: description.style === 'heading' ? level + Number(facts.about === 'fight') : undefined,
      roll: rollRecordOf(facts, lang),
      secret,
      starred,
      struck,
    };
    return [{ facts, moment }];
  }

  // The plus keeps SQLite on the session's index: a stay may hold the whole journal.
  const clause = 'sessionId = ? AND +stayId = ? AND id > ? ORDER BY id LIMIT ?';
  let after: number | undefined = 0;
  while (after !== undefined) {
    const page: Entry[] = entries.where(db, clause, session.id, stay.id, after, pageSize);
    chronicle.entriesRead += page.length;
    noteSubjects(chronicle, players ? page.filter(({ secret }) => !secret) : page);
    const told = page.flatMap(momentOf);
    yield chronicle.asData ? told.map(({ moment }) => moment) : gathered(chronicle, told);
    after = page[pageSize - 1]?.id;
  }
}
