import type { Game } from '@shared/rules/games';
import type { Db } from '@main/storage/db';

const sessionsRead = 20;
const roundsKept = 40;
const fewestRounds = 3;
/** In seconds. A shorter round was skipped, and a longer one had a meal in it. */
const [shortest, longest] = [15, 45 * 60];

export interface Pace {
  /** What each combatant adds to a round. */
  seconds: number;
  /** How many rounds that is the median of. */
  rounds: number;
}

interface RoundLine {
  kind: 'round';
  at: string;
  sessionId: number;
  fight: string;
  round: number;
  /** A first round's line is about all who were in sight, less those who have since been deleted. */
  seen: number;
}

interface InitiativeLine {
  kind: 'initiative';
  who: string;
  fightId: number;
  round: number;
}

function linesOf(db: Db, game: Game): (RoundLine | InitiativeLine)[] {
  return db.all(
    `SELECT at, sessionId, facts ->> 'kind' AS kind, facts ->> 'fight' AS fight, facts ->> 'round' AS round,
       facts ->> 'who' AS who, facts ->> 'fightId' AS fightId,
       (SELECT count(*) FROM entry_subject WHERE entryId = entry.id) AS seen
     FROM entry
     WHERE sessionId IN (SELECT id FROM session ORDER BY day DESC, id DESC LIMIT ${sessionsRead})
       AND facts ->> 'about' = 'fight' AND facts ->> 'kind' IN ('round', 'initiative')
       AND facts ->> 'preparing' IS NULL
       AND stayId IN (SELECT stay.id FROM stay JOIN world ON world.id = stay.worldId WHERE world.game = ?)
     ORDER BY id`,
    game,
  );
}

/** From the times at which rounds began, in the latest sessions. Null until enough of them have been played. */
export function paceOf(db: Db, game: Game): Pace | null {
  // Initiatives tell of ambushers, of reinforcements, and of extras who were cleared away as they fell.
  const casts = new Map<string, { seen: number; rolled: Set<string> }>();
  const paces: number[] = [];
  let initiatives: InitiativeLine[] = [];
  let last: RoundLine | undefined;
  for (const line of linesOf(db, game)) {
    if (line.kind === 'initiative') {
      if (line.fightId !== initiatives[0]?.fightId) initiatives = [];
      initiatives.push(line);
      continue;
    }
    const { at, sessionId, fight, round, seen } = line;
    if (round === 1) casts.set(fight, { seen, rolled: new Set() });
    const cast = casts.get(fight);
    const follows = last?.sessionId === sessionId && last.fight === fight && last.round === round - 1;
    for (const one of initiatives) if (follows || one.round === round) cast?.rolled.add(one.who);
    const combatants = cast && Math.max(cast.seen, cast.rolled.size);
    const seconds = last && follows ? (Date.parse(at) - Date.parse(last.at)) / 1000 : 0;
    if (combatants && seconds >= shortest && seconds <= longest) paces.push(seconds / combatants);
    [last, initiatives] = [line, []];
  }
  const latest = paces.slice(-roundsKept).sort((a, b) => a - b);
  const median = latest[Math.floor(latest.length / 2)];
  return median && latest.length >= fewestRounds ? { seconds: median, rounds: latest.length } : null;
}
