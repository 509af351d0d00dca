import { longestNote } from '@shared/campaign/notes';
import type { PlanHeading } from '@shared/campaign/plans';
import type { Session } from '@shared/campaign/sessions';
import type { Lang } from '@shared/language/lang';
import type { Db } from '@main/storage/db';
import { notes } from '../notes/notes';
import { sessions } from '../sessions/sessions';
import { isPlaceholder, refreshOpening, secretMarkdown, withSecret } from './drafting';
import { marks, storeMarks, type Mark, type Marked } from './marks';
import { holds, outlineOf, withBlock, type Outline, type Written } from './outline';
import { comingPlans, outlineOfPlan, planOf, plans, waitingIn, type Plan } from './plans';
import { stopClock } from './scenes';
import { planWords } from './words';

// What a plan leaves unused is copied to the next one of its world. The plan itself stays as it was played.

/** The secrets of a scene that is left go with it, and are not listed apart. */
export function unusedOf<Found extends Mark | undefined>({ scenes, secrets }: Marked<Found>): Marked<Found> {
  const left = scenes.filter(
    (scene) => (scene.mark?.state ?? 'skipped') === 'skipped' && !isPlaceholder(scene),
  );
  return {
    scenes: left,
    secrets: secrets.filter((secret) => !secret.ticked && !left.some((scene) => holds(scene, secret))),
  };
}

function markdownOf({ text }: Outline, { from, to }: Written): string {
  return text.slice(from, to).trimEnd();
}

const origin = new RegExp(` %%(?:${planWords.en.from}|${planWords.fr.from}) \\d+%%`);

function gistOf({ title, body }: Written): string {
  return [title, body].map((words) => words.replace(origin, '').trim()).join('\n');
}

/** In the place of an outline that is still empty, or else after the last scene. */
function withScenes({ text, scenes, opening }: Outline, markdown: string): string {
  const unwritten = scenes[scenes.findLastIndex((scene) => !isPlaceholder(scene)) + 1];
  return withBlock(text, unwritten?.from ?? (scenes.at(-1) ?? opening).to, markdown);
}

/** Unless the GM has changed it there. */
function without(outline: Outline, markdown: string): string {
  const { text, scenes, secrets } = outline;
  const found = [...scenes, ...secrets].find((one) => markdownOf(outline, one) === markdown);
  return found ? text.slice(0, found.from) + text.slice(found.to).replace(/^\n/, '') : text;
}

/**
 * Each thing goes once, however often its session is ended: one that the GM has since taken out of the next plan stays
 * out, and one that was used after all is taken back.
 */
function carry(db: Db, plan: Plan, next: Plan, lang: Lang): void {
  if (plan.nextId !== next.id) db.run('UPDATE plan_mark SET carried = NULL WHERE planId = ?', plan.id);
  plans.update(db, plan.id, { nextId: next.id });
  const [all, source] = [storeMarks(db, plan), outlineOfPlan(db, plan.noteId)];
  const unused = unusedOf(all);
  const since = ` %%${planWords[lang].from} ${sessions.get(db, plan.sessionId ?? 0).number}%%`;
  let target = outlineOfPlan(db, next.noteId);
  const { text: before } = target;

  const left = new Set([...unused.scenes, ...unused.secrets].map(({ mark }) => mark));
  for (const { mark } of [...all.scenes, ...all.secrets]) {
    if (!mark.carried || left.has(mark)) continue;
    target = outlineOf(without(target, mark.carried));
    marks.update(db, mark.id, { carried: null });
  }

  /** What the next plan already has, as when the GM copied it there, is not written again. */
  function add<Item extends Written>(
    items: (Item & { mark: Mark })[],
    markdownFor: (item: Item) => string,
    write: (blocks: string[]) => string,
  ): void {
    const there = new Set([...target.scenes, ...target.secrets].map(gistOf));
    const fresh = items.filter(({ mark }) => !mark.carried);
    const blocks = fresh.filter((item) => !there.has(gistOf(item))).map(markdownFor);
    const text = blocks.length > 0 ? write(blocks) : target.text;
    if (text.length > longestNote) return;
    for (const item of fresh) marks.update(db, item.mark.id, { carried: markdownFor(item) });
    if (blocks.length > 0) target = outlineOf(text);
  }

  add(
    unused.scenes,
    (scene) => markdownOf(source, scene),
    (blocks) => withScenes(target, blocks.join('\n\n')),
  );
  add(
    unused.secrets,
    (secret) => secretMarkdown(source.text, secret, origin.test(secret.title) ? '' : since),
    (blocks) => withSecret(target, blocks.join('\n'), lang),
  );
  if (target.text !== before) notes.update(db, next.noteId, { text: target.text });
}

/** The plan that takes what this one leaves: the same as the last time, or else the next of its world. */
export function heirOf(db: Db, { noteId, nextId }: Plan): PlanHeading | undefined {
  const former = plans.find(db, 'id = ?', nextId);
  const same = comingPlans(db).find((plan) => plan.noteId === former?.noteId);
  return same ?? waitingIn(db, notes.get(db, noteId).worldId)[0];
}

const isOver = `sessionId IN (SELECT id FROM session WHERE endedAt IS NOT NULL)
  AND noteId IN (SELECT id FROM note WHERE kind = 'plan')`;

/** For a plan that is over, and whose text may have changed since. */
export function carryAgain(db: Db, noteId: number, lang: Lang): void {
  const plan = plans.find(db, `noteId = ? AND nextId IS NOT NULL AND NOT settled AND ${isOver}`, noteId);
  const heir = plan && heirOf(db, plan);
  if (plan && heir) carry(db, plan, planOf(db, heir.noteId), lang);
}

/** For the plans that ended when there was no next one. */
export function carryWhatWaits(db: Db, lang: Lang): void {
  for (const plan of plans.where(db, `nextId IS NULL AND NOT settled AND ${isOver} ORDER BY at`)) {
    const heir = heirOf(db, plan);
    if (heir) carry(db, plan, planOf(db, heir.noteId), lang);
  }
}

/** Once a session has ended, with its recap. */
export function carryOver(db: Db, session: Session, lang: Lang): void {
  for (const plan of plans.where(db, `sessionId = ? AND ${isOver} ORDER BY at`, session.id)) {
    stopClock(db, plan, new Date(session.endedAt ?? session.startedAt), 'current');
    db.run('UPDATE plan SET settled = 1 WHERE nextId = ?', plan.id);
    if (plan.place === 'table') plans.update(db, plan.id, { place: null });
    carryAgain(db, plan.noteId, lang);
  }
  carryWhatWaits(db, lang);
  for (const { noteId, begun } of comingPlans(db)) {
    const plan = plans.find(db, 'noteId = ?', noteId);
    if (plan && !begun) refreshOpening(db, plan, lang);
  }
}
