import type { Entry } from '@shared/journal/entry';
import { label, type Label, type Lang } from '@shared/language/lang';
import type { Context } from '../operation';
import { amendingRecap } from '../sessions/amending';
import { entries } from '../sessions/entries';
import { atEndOf, recordStory } from '../sessions/record';
import { sessions } from '../sessions/sessions';
import { whatPlayersKnow } from '../visibility/known';
import { withheld } from '../visibility/links';
import { currentStay } from '../worlds/worlds';
import { marks, storeMarks } from './marks';
import { outlineOfPlan, planOf, planOnTable, plans, type Plan } from './plans';
import { revealedWording } from './wording';

const untold = {
  planning: label(
    'Ticked. No session is under way, so the players are told nothing.',
    'Coché. Aucune séance n’est en cours\u00a0: rien n’est dit aux joueurs.',
  ),
  hidden: label(
    'Ticked. All of it is hidden, so the players are told nothing.',
    'Coché. Tout y est caché\u00a0: rien n’est dit aux joueurs.',
  ),
};

function toldInPart(text: string): Label {
  return label(
    `It names something that is still secret. The players read “${text}”, which you can reword in the journal.`,
    `Un nom y est encore secret. Les joueurs lisent «\u00a0${text}\u00a0», que vous pouvez reformuler dans le journal.`,
  );
}

/** A tick that was forgotten belongs to the evening of its plan. Null while the plan is only being prepared. */
function whenTold(context: Context, { sessionId }: Plan): Context | null {
  const session = sessions.find(context.db, 'id = ?', sessionId);
  if (session && (session.endedAt ?? context.preparing)) return atEndOf(context, session);
  return context.preparing ? null : context;
}

/** In the journal, and in the recap if that is already written. */
export function tellPlayers(context: Context, text: string, lang: Lang): Entry {
  return amendingRecap(context.db, context.when?.sessionId, lang, () =>
    recordStory(context, 'learned', { text, secret: false }),
  );
}

/**
 * For a box of a plan, before its text changes. If it is a secret's, a tick tells the players, in the words that they
 * may read today, and unticking takes that line out of the journal.
 */
export function tellOrTakeBack(
  context: Context,
  noteId: number,
  line: number,
  ticked: boolean,
  lang: Lang,
): void {
  const { db, remarks } = context;
  if (!outlineOfPlan(db, noteId).secrets.some((secret) => secret.line === line)) return;
  const plan = planOf(db, noteId);
  const secret = storeMarks(db, plan).secrets.find((one) => one.line === line);
  if (!secret || (ticked && secret.ticked && secret.mark.entryId)) return;
  if (!ticked) {
    const told = entries.find(db, 'id = ?', secret.mark.entryId);
    if (told) amendingRecap(db, told.sessionId, lang, () => entries.delete(db, told.id));
    return;
  }
  const [text, when] = [revealedWording(db, noteId, secret), whenTold(context, plan)];
  if (!when || !/[\p{L}\p{N}]/u.test(text)) {
    remarks.push(when ? untold.hidden : untold.planning);
    return;
  }
  const partly = text.includes(withheld) && !secret.publicTitle.includes(withheld);
  const { worldId } = currentStay(db);
  const known = !partly && whatPlayersKnow(db).some((one) => one.worldId === worldId && one.text === text);
  if (known) return;
  const { id, sessionId, at } = tellPlayers(when, text, lang);
  marks.update(db, secret.mark.id, { entryId: id });
  // What they guess ahead of time does not begin a later evening's plan.
  if (planOnTable(context)?.noteId === noteId) plans.update(db, plan.id, { sessionId, at });
  if (partly) remarks.push(toldInPart(text));
}
