import type { Session } from '@shared/campaign/sessions';
import type { Stay } from '@shared/campaign/worlds';
import type { Db } from '@main/storage/db';
import { allStays, currentStay } from '../worlds/worlds';

/** Sessions go by date, whatever their numbers. Each follows `ORDER BY`. */
export const earliestFirst = 'day, number';
export const latestFirst = 'day DESC, number DESC';

export type SessionHeading = Pick<Session, 'id' | 'number' | 'title' | 'day'>;

type Evening = SessionHeading & { stayIds: number[] };

/** The stays that a day can be in: those that cover it, or else those on either side of it. */
export function staysOn(route: Stay[], day: string): Stay[] {
  const covering = route.filter(({ firstDay, lastDay }) => firstDay <= day && day <= (lastDay ?? day));
  if (covering.length > 0) return covering;
  const next = route.findIndex(({ firstDay }) => firstDay > day);
  return route.slice(Math.max(0, next - 1), next + 1);
}

/** Where there is a choice, a session keeps the stay that it has, or else takes the earlier one. */
export function stayOn(route: Stay[], day: string, heldId?: number): Stay {
  const possible = staysOn(route, day);
  const stay = possible.find(({ id }) => id === heldId) ?? possible[0];
  if (!stay) throw new Error('The campaign has no current stay');
  return stay;
}

/** The stays that it was played in, in the order of the evening. Its journal has the last word. */
export function staysOfSession(db: Db, { id, stayId }: Pick<Session, 'id' | 'stayId'>): number[] {
  // One step of the index for each stay, however long the journal.
  const sql = 'SELECT stayId FROM entry WHERE sessionId = ? AND stayId > ? ORDER BY stayId LIMIT 1';
  const after = (last: number): number[] => {
    const next = db.get<{ stayId: number }>(sql, id, last)?.stayId;
    return next ? [next, ...after(next)] : [];
  };
  const told = after(0);
  if (told.length > 1) return allStays(db).flatMap((stay) => (told.includes(stay.id) ? [stay.id] : []));
  return [told[0] ?? stayId ?? currentStay(db).id];
}

export function lastStayOf(db: Db, session: Pick<Session, 'id' | 'stayId'>): number {
  return staysOfSession(db, session).at(-1) ?? currentStay(db).id;
}

/** Every session by date, with the stays that it was played in. */
export function eveningsOf(db: Db): Evening[] {
  return db
    .all<SessionHeading & Pick<Session, 'stayId'>>(
      `SELECT id, number, title, day, stayId FROM session ORDER BY ${earliestFirst}`,
    )
    .map(({ stayId, ...evening }) => ({ ...evening, stayIds: staysOfSession(db, { ...evening, stayId }) }));
}

/** A task or a fight follows once the stay that it leaves has no line about it. */
function moveTasksAndFights(db: Db, from: number, to: Stay): void {
  const tasksTold = 'SELECT taskId FROM task_entry JOIN entry ON entry.id = entryId WHERE entry.stayId = ?';
  const fightsTold = "SELECT facts ->> 'fight' AS told FROM entry WHERE stayId = ? AND told IS NOT NULL";
  const stayIds = [to.id, from, to.id, from];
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
 * in it. One with a hop in mid-evening stays as it was lived. `chosen` is the GM's word on one session.
 */
export function refileSessions(db: Db, chosen?: { id: number; stayId?: number }): void {
  const route = allStays(db);
  const moves = new Map<string, [from: number, to: Stay]>();
  for (const { id, day, stayIds } of eveningsOf(db)) {
    const [from = 0, ...others] = stayIds;
    const to = stayOn(route, day, (id === chosen?.id ? chosen.stayId : undefined) ?? from);
    if (others.length > 0 || from === to.id) continue;
    db.run('UPDATE session SET stayId = ? WHERE id = ?', to.id, id);
    db.run('UPDATE entry SET stayId = ? WHERE sessionId = ?', to.id, id);
    db.run('UPDATE ledger_line SET stayId = ? WHERE sessionId = ?', to.id, id);
    moves.set(`${from} ${to.id}`, [from, to]);
  }
  for (const [from, to] of moves.values()) moveTasksAndFights(db, from, to);
}
