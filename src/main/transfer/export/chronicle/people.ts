import { textFieldIds, textFields, type Character } from '@shared/campaign/characters';
import { joined } from '@shared/journal/description';
import { characters } from '@main/campaign/roster/characters';
import { attendanceOf } from '@main/campaign/sessions/sessions';
import { travellersOf } from '@main/campaign/stays/travellers';
import { hasBeenMet } from '@main/campaign/visibility/people';
import { belongingsOf } from './belongings';
import type { Block, Person } from './blocks';
import { notesOf } from './notes';
import type { Chronicle } from './outline';

const pageSize = 50;

/** The player characters who were at any of its sessions or, beyond one session, who made the journey. */
export function partyOf({ db, scope, sessions, chapters }: Chronicle): Character[] {
  const attendees = sessions.flatMap((session) => attendanceOf(db, session)).filter(({ present }) => present);
  const travellers = scope.kind === 'session' ? [] : chapters.flatMap(({ stay }) => travellersOf(db, stay));
  return characters.where(
    db,
    "id IN (SELECT value FROM json_each(?)) AND kind = 'player' ORDER BY id",
    JSON.stringify([...new Set([...attendees, ...travellers].map(({ id }) => id))]),
  );
}

function personOf(chronicle: Chronicle, character: Character): Person {
  const { t, lang, players } = chronicle;
  const { name, portrait, role, description, dead } = character;
  const traits = players ? [] : textFieldIds.filter((field) => textFields[field].gmOnly);
  return {
    name,
    portrait,
    role: joined([role, dead && t.dead]),
    description: description.trim(),
    secrets: traits
      .map((field) => ({ label: textFields[field].name[lang], text: character[field].trim() }))
      .filter(({ text }) => text),
    notes: notesOf(chronicle, { kind: 'character', id: character.id }),
  };
}

function* castOf(chronicle: Chronicle, title: string, ids: number[], secret = false): Generator<Block[]> {
  if (ids.length > 0) yield [{ type: 'heading', of: 'appendix', level: 2, title, secret }];
  for (let start = 0; start < ids.length; start += pageSize) {
    const page = ids
      .slice(start, start + pageSize)
      .flatMap((id) => characters.where(chronicle.db, 'id = ?', id));
    yield [{ type: 'cast', people: page.map((character) => personOf(chronicle, character)) }];
  }
}

/** To follow the journal, which is what tells who was met. */
export function* peopleOf(chronicle: Chronicle): Generator<Block[]> {
  const { db, t, lang, met, players, scope } = chronicle;
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const everyone = db
    .all<Pick<Character, 'id' | 'name' | 'kind'>>(
      "SELECT id, name, kind FROM character WHERE kind IN ('player', 'npc')",
    )
    .sort((a, b) => compare(a.name, b.name));
  const present = new Set(partyOf(chronicle).map(({ id }) => id));
  const whole = !players && scope.kind === 'campaign';
  const ids = (kind: Character['kind'], keep: (id: number) => boolean): number[] =>
    everyone.filter((one) => one.kind === kind && keep(one.id)).map(({ id }) => id);

  const party = ids('player', (id) => whole || present.has(id) || met.has(id));
  yield* castOf(chronicle, t.party, party);
  if (party.length > 0) yield belongingsOf(chronicle);
  const known = ids('npc', (id) => met.has(id) && hasBeenMet(db, id));
  yield* castOf(chronicle, t.met, known);
  // The GM's edition also tells of people whom only secret entries name, such as a hidden combatant.
  const unknown = ids('npc', (id) => (met.has(id) ? !hasBeenMet(db, id) : whole));
  yield* castOf(chronicle, t.unmet, unknown, true);
}
