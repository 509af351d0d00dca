import { z } from 'zod';
import type { Session } from '@shared/campaign/sessions';
import { currencies } from '@shared/campaign/worlds';
import { clockTime, count, lang, longText, noInput, rowId, sessionNumber, shortText } from '@shared/inputs';
import { label, type Lang } from '@shared/language/lang';
import { inField, refuse } from '@shared/problems';
import { dayOf, hoursOn } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { award, gainsOf } from '../ledger/ledger';
import { command, query, type Context } from '../operation';
import { carryOver } from '../plans/carrying';
import { characters } from '../roster/characters';
import { filterChoices } from '../sessions/browse';
import { closeOpenSession } from '../sessions/left-open';
import { checkNumberFree, freeNumber, numberAt } from '../sessions/past';
import { atEndOf } from '../sessions/record';
import { activeAt, openSession, partyNames, sessions } from '../sessions/sessions';
import { stayDay } from '../stays/operations';
import { stayOn } from '../stays/sessions';
import { allStays, worlds } from '../worlds/worlds';
import { draftRecap } from '../sessions/recap';
import { redrafted } from '../sessions/redraft';

const inLang = z.object({ id: rowId, lang });
const awardList = z
  .array(z.object({ characterId: rowId, currency: z.enum(currencies), amount: count }))
  .max(200)
  .default([]);
const pastEvening = z.object({
  day: stayDay,
  start: clockTime.default('20:00'),
  end: clockTime.default('23:00'),
});

function giveAwards(context: Context, session: Session, awards: z.infer<typeof awardList>): void {
  const thatEvening = atEndOf(context, session);
  for (const { characterId, currency, amount } of awards) {
    // A session that is reopened still lists whoever was there and has since been deleted.
    const wasListed = session.attendance.some(({ id }) => id === characterId);
    if (wasListed && !characters.find(context.db, 'id = ?', characterId)) continue;
    award(thatEvening, characters.get(context.db, characterId), currency, amount);
  }
}

/** A recap that is all the GM's own is left alone. */
function recapOnOffer(db: Db, session: Session, language: Lang): Pick<Session, 'recap' | 'draft'> {
  const { recap, draft } = session;
  if (recap && !draft) return { recap, draft };
  const fresh = draftRecap(db, session, language);
  return { recap: redrafted(recap, draft, fresh), draft: fresh };
}

export const sessionEndOperations = {
  'session.draftRecap': query(inLang, ({ db }, input) =>
    draftRecap(db, sessions.get(db, input.id), input.lang),
  ),

  /** The recap to end with, and the draft that is in it. */
  'session.offerRecap': query(inLang, ({ db }, input) =>
    recapOnOffer(db, sessions.get(db, input.id), input.lang),
  ),

  /** In the place of the last draft, or else after what the GM wrote. False if there is nothing to draft from. */
  'session.redraft': command(label('recap draft', 'la rédaction du résumé'), inLang, ({ db }, input) => {
    const session = sessions.get(db, input.id);
    const draft = draftRecap(db, session, input.lang);
    sessions.update(db, session.id, { recap: redrafted(session.recap, session.draft, draft), draft });
    return draft !== '';
  }),

  'session.awards': query(z.object({ id: rowId }), ({ db }, { id }) => gainsOf(db, 'sessionId', id)),

  /** If it was left open, what was played since is the next session, which ends too unless `playOn`. */
  'session.end': command(
    label('session end', 'la fin de séance'),
    z.object({
      awards: awardList,
      recap: longText.optional(),
      draft: longText.optional(),
      playOn: z.boolean().default(false),
      /** Of what is written in the next plan. */
      lang: lang.default('en'),
    }),
    (context, { awards, playOn, lang, ...written }) => {
      const closed = closeOpenSession(context);
      if (!playOn && openSession(context.db)) closeOpenSession(context);
      giveAwards(context, closed, awards);
      const ended = sessions.update(context.db, closed.id, written);
      carryOver(context.db, ended, lang);
      return ended;
    },
  ),

  /** Nobody was there to end it, so its recap is drafted unless the GM had written one. */
  'session.closeLeftOpen': command(
    label('session end', 'la fin de séance'),
    z.object({ lang }),
    ({ db }, input) => {
      const open = openSession(db) ?? refuse('session.none');
      const closed = closeOpenSession({ db, now: new Date(activeAt(db, open)) });
      const ended = sessions.update(db, closed.id, recapOnOffer(db, closed, input.lang));
      carryOver(db, ended, input.lang);
      return ended;
    },
  ),

  /** Whoever may have been at a past session. Today's party is taken to have been. */
  'session.pastPlayers': query(noInput, ({ db }) => {
    const party = partyNames(db).map(({ id }) => id);
    return filterChoices(db).players.map((who) => ({ ...who, present: party.includes(who.id) }));
  }),

  /** Where a session of that date would go. */
  'session.placePast': query(pastEvening, ({ db }, { day, start, end }) => {
    const { worldId, firstDay, lastDay, plannedEnd } = stayOn(allStays(db), day);
    return {
      number: numberAt(db, day, hoursOn(day, start, end).startedAt),
      world: worlds.get(db, worldId).name,
      covered: firstDay <= day && day <= (lastDay ?? day),
      hops: (lastDay ?? plannedEnd) !== null,
    };
  }),

  /** Without `number`, it takes the one that its date gives, and later sessions move up to make room. */
  'session.addPast': command(
    label('past session', 'la séance passée'),
    pastEvening.extend({
      number: sessionNumber.optional(),
      title: shortText.default(''),
      recap: longText.default(''),
      /** Left out, today's party. */
      presentIds: z.array(rowId).max(1000).optional(),
      awards: awardList,
    }),
    (context, { day, start, end, title, recap, presentIds, awards, ...given }) => {
      const { db, now, step } = context;
      if (day > dayOf(now)) inField('day', () => refuse('session.future'));
      const hours = hoursOn(day, start, end);
      const number = given.number ?? numberAt(db, day, hours.startedAt);
      if (given.number === undefined) freeNumber(db, number);
      checkNumberFree(db, number);
      const present = presentIds ?? partyNames(db).map(({ id }) => id);
      // The dead and the retired too, so that a forgotten one can be ticked later.
      const players = filterChoices(db).players.map(({ id }) => id);
      const attendance = [...new Set([...players, ...present])].map((id) => ({
        id,
        // The players read the attendance, so nobody else may be named in it.
        name: characters.find(db, "id = ? AND kind = 'player'", id)?.name ?? refuse('row.missing'),
        present: present.includes(id),
      }));
      const stayId = stayOn(allStays(db), day).id;
      const session = sessions.insert(db, { number, title, day, recap, attendance, stayId, ...hours });
      giveAwards(context, session, awards);
      step.subject = title;
      return session;
    },
  ),
};
