import type { Character } from '@shared/characters';
import { joined } from '@shared/journal/description';
import type { Session } from '@shared/sessions';
import { characters } from '@main/campaign/roster/characters';
import type { Block, Person } from './blocks';
import type { Telling } from './outline';

const pageSize = 200;

/** The player characters who were at any of these sessions. */
export function partyOf({ db }: Telling, sessions: Session[]): Character[] {
  return characters.where(
    db,
    `kind = 'player' AND EXISTS (SELECT 1 FROM entry_subject JOIN entry ON entry.id = entryId
       WHERE characterId = character.id AND NOT secret AND sessionId IN (SELECT value FROM json_each(?)))
     ORDER BY id`,
    JSON.stringify(sessions.map(({ id }) => id)),
  );
}

function personOf({ t, players }: Telling, character: Character): Person {
  const { name, portrait, role, description, dead } = character;
  const traits = players ? [] : (Object.entries(t.traits) as [keyof typeof t.traits, string][]);
  return {
    name,
    portrait,
    role: joined([role, dead && t.dead]),
    description: description.trim(),
    secrets: traits
      .map(([field, label]) => ({ label, text: character[field].trim() }))
      .filter(({ text }) => text),
  };
}

function* castOf(telling: Telling, title: string, ids: number[], secret = false): Generator<Block[]> {
  if (ids.length > 0) yield [{ type: 'heading', of: 'appendix', level: 2, title, secret }];
  for (let start = 0; start < ids.length; start += pageSize) {
    const page = ids
      .slice(start, start + pageSize)
      .flatMap((id) => characters.where(telling.db, 'id = ?', id));
    yield [{ type: 'cast', people: page.map((character) => personOf(telling, character)) }];
  }
}

/** To follow the journal, which is what tells who was met. */
export function* peopleOf(telling: Telling): Generator<Block[]> {
  const { db, t, lang, met, players, scope, sessions } = telling;
  const { compare } = new Intl.Collator(lang, { numeric: true });
  const everyone = db
    .all<Pick<Character, 'id' | 'name' | 'kind'>>(
      "SELECT id, name, kind FROM character WHERE kind IN ('player', 'npc')",
    )
    .sort((a, b) => compare(a.name, b.name));
  const present = new Set(partyOf(telling, sessions).map(({ id }) => id));
  const whole = !players && scope.kind === 'campaign';
  const ids = (kind: Character['kind'], keep: (id: number) => boolean): number[] =>
    everyone.filter((one) => one.kind === kind && keep(one.id)).map(({ id }) => id);

  const party = ids('player', (id) => whole || present.has(id) || met.has(id));
  yield* castOf(telling, t.party, party);
  const known = ids('npc', (id) => met.has(id));
  yield* castOf(telling, t.met, known);
  const unknown = ids('npc', (id) => whole && !met.has(id));
  yield* castOf(telling, t.unmet, unknown, true);
}
