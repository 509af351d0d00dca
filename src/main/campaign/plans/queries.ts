import { z } from 'zod';
import type { PlanHeading } from '@shared/campaign/plans';
import { noInput, rowId, shortText } from '@shared/inputs';
import { noteHtml } from '../notes/markdown/html';
import { notes } from '../notes/notes';
import { query } from '../operation';
import { characters, theParty, withStates } from '../roster/characters';
import { tableRoster } from '../roster/listings';
import { viewOf } from '../roster/views';
import { sessions } from '../sessions/sessions';
import { openLooseEnds } from '../stays/loose-ends';
import { lastStayOf } from '../stays/sessions';
import { whatPlayersKnow } from '../visibility/known';
import { rulebookOf } from '../worlds/campaign';
import { currentStay, currentWorld } from '../worlds/worlds';
import { tablesAtHand } from './at-hand';
import { heirOf, unusedOf } from './carrying';
import { readMarks } from './marks';
import { comingPlans, planNote, planOnTable, plans } from './plans';
import { castOf, linkedIn, planView } from './views';

const mostAtAGlance = 12;

export const planQueries = {
  /** All that the Table's middle leaf shows outside a fight. */
  'plan.table': query(z.object({ unfolded: z.int().min(0).optional() }), (context, { unfolded }) => {
    const { db } = context;
    const [shown, world] = [planOnTable(context), currentWorld(db)];
    const party = shown ? [] : theParty(db).slice(0, mostAtAGlance);
    return {
      plan: shown ? planView(db, shown.noteId, unfolded) : null,
      coming: comingPlans(db),
      world,
      stayId: currentStay(db).id,
      looseEnds: openLooseEnds(db, world.id),
      tables: tablesAtHand(db, shown?.noteId),
      /** Only when there is no plan. */
      party: party.map((one) => viewOf(one, withStates(db, one.id).states, world.game, rulebookOf(db))),
    };
  }),

  /** It is here because it begins with those of the plan's current scene. */
  'roster.table': query(
    z.object({ filter: shortText.default(''), limit: z.int().min(1).default(40), keepId: rowId.optional() }),
    (context, asked) => {
      const shown = planOnTable(context);
      return tableRoster(context.db, asked, shown ? castOf(context.db, shown.noteId) : []);
    },
  ),

  'plan.coming': query(noInput, ({ db }) => comingPlans(db)),

  /** Those that were last played in a session. */
  'plan.played': query(z.object({ sessionId: rowId }), ({ db }, { sessionId }) =>
    db.all<Pick<PlanHeading, 'noteId' | 'title'>>(
      "SELECT noteId, title FROM plan JOIN note ON note.id = noteId WHERE plan.sessionId = ? AND kind = 'plan' ORDER BY at",
      sessionId,
    ),
  ),

  /** Null once it is deleted, or no longer a plan. */
  'plan.get': query(z.object({ noteId: rowId }), (context, { noteId }) => {
    const { db } = context;
    const note = notes.find(db, "id = ? AND kind = 'plan'", noteId);
    if (!note) return null;
    const day = plans.find(db, 'noteId = ?', noteId)?.day ?? null;
    return { note, day, onTable: planOnTable(context)?.noteId === noteId };
  }),

  /** With what it takes to play those whom it links to. */
  'plan.printed': query(z.object({ noteId: rowId }), ({ db }, { noteId }) => {
    const note = planNote(db, noteId);
    return {
      title: note.title,
      html: noteHtml(db, note, 'screen'),
      day: plans.find(db, 'noteId = ?', noteId)?.day ?? null,
      cast: linkedIn(db, noteId, note.text, 'character')
        .map((id) => characters.get(db, id))
        .filter(({ kind }) => kind === 'npc')
        .map(({ id, name, role, mannerism, want, secrets }) => ({
          id,
          name,
          role,
          mannerism,
          want,
          secrets,
        })),
    };
  }),

  /** What a session's end asks about: the stay whose loose ends it leaves, and what its plans have not used. */
  'session.leftOver': query(z.object({ id: rowId }), ({ db }, { id }) => ({
    stayId: lastStayOf(db, sessions.get(db, id)),
    unused: plans
      .where(db, "sessionId = ? AND noteId IN (SELECT id FROM note WHERE kind = 'plan')", id)
      .map((plan) => {
        const { scenes, secrets } = unusedOf(readMarks(db, plan.noteId));
        return { scenes: scenes.length, secrets: secrets.length, heir: heirOf(db, plan) ?? null };
      }),
  })),

  'known.list': query(noInput, ({ db }) => whatPlayersKnow(db)),
};
