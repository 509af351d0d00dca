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
  at: string;
  sessionId: number;
  fight: string;
  round: number;
  /** A first round's line is about all who were in sight. */
  combatants: number;
}

/** From the times at which rounds began, in the latest sessions. Null until enough of them have been played. */
export function paceOf(db: Db, game: Game): Pace | null {
  const lines = db.all<RoundLine>(
    `SELECT at, sessionId, facts ->> 'fight' AS fight, facts ->> 'round' AS round,
       (SELECT count(*) FROM entry_subject WHERE entryId = entry.id) AS combatants
     FROM entry
     WHERE sessionId IN (SELECT id FROM session ORDER BY day DESC, id DESC LIMIT ${sessionsRead})
       AND facts ->> 'about' = 'fight' AND facts ->> 'kind' = 'round'
       AND stayId IN (SELECT stay.id FROM stay JOIN world ON world.id = stay.worldId WHERE world.game = ?)
     ORDER BY id`,
    game,
  );
  const casts = new Map<string, number>();
  const paces: number[] = [];
  for (const [index, { at, sessionId, fight, round, combatants }] of lines.entries()) {
    if (round === 1) casts.set(fight, combatants);
    const [next, cast] = [lines[index + 1], casts.get(fight)];
    if (!cast || next?.sessionId !== sessionId || next.fight !== fight || next.round !== round + 1) continue;
    const seconds = (Date.parse(next.at) - Date.parse(at)) / 1000;
    if (seconds >= shortest && seconds <= longest) paces.push(seconds / cast);
  }
  const latest = paces.slice(-roundsKept).sort((a, b) => a - b);
  const median = latest[Math.floor(latest.length / 2)];
  return median && latest.length >= fewestRounds ? { seconds: median, rounds: latest.length } : null;
}
