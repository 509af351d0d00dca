import type { Session } from '@shared/campaign/sessions';
import type { Stay } from '@shared/campaign/worlds';
import type { Db } from '@main/storage/db';
import { allStays } from '../worlds/worlds';

type Evening = Pick<Session, 'id' | 'number' | 'title' | 'day'>;

interface Filed extends Evening, Pick<Session, 'stayId'> {
  /** The stays of its first and last journal entries: they differ after a hop in mid-session. */
  opening: number | null;
  closing: number | null;
}

function filedSessions(db: Db): Filed[] {
  return db.all(
    `SELECT id, number, title, day, stayId,
       (SELECT stayId FROM entry WHERE sessionId = session.id ORDER BY id LIMIT 1) AS opening,
       (SELECT stayId FROM entry WHERE sessionId = session.id ORDER BY id DESC LIMIT 1) AS closing
     FROM session ORDER BY number`,
  );
}

/** On the day of a hop, or on a day that no stay covers, a session keeps the stay that it has. */
function stayByDate({ day, opening, stayId }: Filed, route: Stay[]): number | null {
  const held = opening ?? stayId;
  const covering = route.filter(({ firstDay, lastDay }) => firstDay <= day && day <= (lastDay ?? day));
  return covering.some(({ id }) => id === held) ? held : (covering[0]?.id ?? held);
}

/** Every session, with the stays that it was played in. As in the chronicle, its journal has the last word. */
export function eveningsOf(db: Db): (Evening & { stayIds: (number | null)[] })[] {
  const route = allStays(db);
  return filedSessions(db).map((session) => {
    const { stayId, opening, closing, ...evening } = session;
    if (opening === closing) return { ...evening, stayIds: [opening ?? stayByDate(session, route)] };
    const crossed = db.all<{ stayId: number }>(
      'SELECT DISTINCT stayId FROM entry WHERE sessionId = ?',
      session.id,
    );
    return { ...evening, stayIds: crossed.map((row) => row.stayId) };
  });
}

/** A task or a fight follows once the stay that it leaves has no line about it. */
function moveTasksAndFights(db: Db, from: number | null, to: number | null): void {
  const tasksTold = 'SELECT taskId FROM task_entry JOIN entry ON entry.id = entryId WHERE entry.stayId = ?';
  const fightsTold = "SELECT facts ->> 'fight' AS told FROM entry WHERE stayId = ? AND told IS NOT NULL";
  const stayIds = [to, from, to, from];
  db.run(
    `UPDATE task SET stayId = ? WHERE stayId = ? AND id IN (${tasksTold}) AND id NOT IN (${tasksTold})`,
    ...stayIds,
  );
  db.run(
    `UPDATE fight SET stayId = ? WHERE stayId = ? AND name IN (${fightsTold}) AND name NOT IN (${fightsTold})`,
    ...stayIds,
  );
}

/**
 * After dates have changed, moves each session to the stay that now covers its day, with all that was played
 * in it. One with a hop in mid-evening stays as it was lived.
 */
export function refileSessions(db: Db): void {
  const route = allStays(db);
  const moves = new Map<string, [from: number | null, to: number | null]>();
  for (const session of filedSessions(db)) {
    const { id, stayId, opening, closing } = session;
    const [from, to] = [opening ?? stayId, stayByDate(session, route)];
    if (opening !== closing || from === to) continue;
    db.run('UPDATE session SET stayId = ? WHERE id = ?', to, id);
    db.run('UPDATE entry SET stayId = ? WHERE sessionId = ?', to, id);
    db.run(
      "UPDATE ledger_line SET stayId = ? WHERE sessionId = ? AND stayId = ? AND kind = 'award'",
      to,
      id,
      from,
    );
    moves.set(`${from} ${to}`, [from, to]);
  }
  for (const [from, to] of moves.values()) moveTasksAndFights(db, from, to);
}
