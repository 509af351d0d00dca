import type { Note } from '@shared/campaign/notes';
import type { PlanHeading } from '@shared/campaign/plans';
import type { Lang } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { dayOf } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { table } from '@main/storage/table';
import { notes } from '../notes/notes';
import type { QueryContext } from '../operation';
import { currentStay } from '../worlds/worlds';
import { outlineOf } from './outline';

export interface Plan extends Pick<PlanHeading, 'noteId' | 'day' | 'place'> {
  id: number;
  /** Its scenes' headings in the journal are public. */
  publicTitles: boolean;
  opening: string | null;
  lang: Lang;
  drawnFrom: number | null;
  sessionId: number | null;
  at: string | null;
  nextId: number | null;
  settled: boolean;
}

export const plans = table<Plan>('plan', { flags: ['publicTitles', 'settled'] });

export const outlineOfPlan = remembered((db, noteId: number) => outlineOf(notes.get(db, noteId).text));

export function planNote(db: Db, noteId: number): Note {
  const note = notes.get(db, noteId);
  return note.kind === 'plan' ? note : refuse('plan.notAPlan');
}

/** For a command: its row is made if need be. */
export function planOf(db: Db, noteId: number): Plan {
  planNote(db, noteId);
  return plans.find(db, 'noteId = ?', noteId) ?? plans.insert(db, { noteId });
}

/**
 * Those under way, the last played first, then those to come, by date. One that was imported may have been played long
 * ago, and one whose session was deleted has been: they wait aside.
 */
export const comingPlans = remembered((db): PlanHeading[] =>
  db
    .all<Omit<PlanHeading, 'begun'> & { begun: number }>(
      `SELECT note.id AS noteId, note.title, plan.day, note.worldId, world.name AS worldName,
         plan.sessionId IS NOT NULL AS begun,
         coalesce(place, iif(
           plan.id IS NULL AND note.id IN (SELECT noteId FROM note_origin) OR at IS NOT NULL AND plan.sessionId IS NULL,
           'aside', NULL)) AS place
       FROM note LEFT JOIN plan ON plan.noteId = note.id LEFT JOIN session ON session.id = plan.sessionId
         LEFT JOIN world ON world.id = note.worldId
       WHERE note.kind = 'plan' AND endedAt IS NULL
       ORDER BY begun DESC, iif(begun, at, NULL) DESC, plan.day IS NULL, plan.day, note.id`,
    )
    .map((row) => ({ ...row, begun: row.begun === 1 })),
);

/** Null stands for any world, on either side. */
export function isFor(plan: PlanHeading, worldId: number | null): boolean {
  return plan.worldId === null || worldId === null || plan.worldId === worldId;
}

/** The plans that wait their turn in a world. */
export function waitingIn(db: Db, worldId: number | null): PlanHeading[] {
  return comingPlans(db).filter((plan) => !plan.begun && plan.place !== 'aside' && isFor(plan, worldId));
}

/** The one that the GM chose, or the one under way, or else the first of this world whose day has come or that has none. */
export function planOnTable({ db, now }: QueryContext): PlanHeading | undefined {
  const coming = comingPlans(db);
  const chosen = coming.find(({ place }) => place === 'table');
  if (chosen) return chosen;
  if (coming[0]?.begun) return coming.find(({ begun, place }) => begun && !place);
  return waitingIn(db, currentStay(db).worldId).find(({ day }) => (day ?? '') <= dayOf(now));
}

/** With null, none is left on it. One that is over is taken up where it was left. */
export function putOnTable(context: QueryContext, noteId: number | null): void {
  const { db } = context;
  db.run("UPDATE plan SET place = NULL WHERE place = 'table'");
  if (noteId === null) {
    for (let shown = planOnTable(context); shown; shown = planOnTable(context))
      plans.update(db, planOf(db, shown.noteId).id, { place: 'aside' });
    return;
  }
  const { id } = planOf(db, noteId);
  const over = !comingPlans(db).some((plan) => plan.noteId === noteId);
  plans.update(db, id, { place: 'table', ...(over && { sessionId: null, settled: false }) });
}
