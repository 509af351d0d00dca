import { longestNote } from '@shared/campaign/notes';
import type { PlanHeading } from '@shared/campaign/plans';
import type { Session } from '@shared/campaign/sessions';
import type { Lang } from '@shared/language/lang';
import { holds, replaceRanges } from '@shared/markdown/code';
import { referencesIn } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { notes } from '../notes/notes';
import { sessions } from '../sessions/sessions';
import { isPlaceholder, secretMarkdown, withSecret } from './drafting';
import { withBlock, withoutRange } from './editing';
import { marks, storeMarks, type Mark, type Marked } from './marks';
import { outlineOf, type Outline, type Written } from './outline';
import { comingPlans, isFor, outlineOfPlan, planOf, plans, waitingIn, type Plan } from './plans';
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

/** A link is written afresh when its target is renamed, which is no edit of the GM's. */
function asWritten(markdown: string): string {
  return replaceRanges(markdown, referencesIn(markdown), ({ name, alias }) => alias || name);
}

/** Stands for what the next plan already had. It matches no scene or secret, so the GM's own is never taken back. */
const noCopy = '-';

/** Undefined once the GM has changed it there, or cut it. */
function copyIn(outline: Outline, carried: string): Written | undefined {
  const wanted = asWritten(carried);
  return [...outline.scenes, ...outline.secrets].find(
    (one) => asWritten(markdownOf(outline, one)) === wanted,
  );
}

/** From the plan that was given them, and that is no longer the next. What the GM has changed or cut there stays so. */
function takeBackAll(db: Db, plan: Plan): void {
  const former = plans.find(db, 'id = ?', plan.nextId);
  plans.update(db, plan.id, { nextId: null });
  if (!former || !comingPlans(db).some(({ noteId, begun }) => noteId === former.noteId && !begun)) {
    db.run('UPDATE plan_mark SET carried = NULL WHERE planId = ? AND carried IS NOT NULL', plan.id);
    return;
  }
  let target = outlineOfPlan(db, former.noteId);
  const { text: before } = target;
  for (const { id, carried } of marks.where(db, 'planId = ?', plan.id)) {
    const copy = carried && copyIn(target, carried);
    if (!copy) continue;
    target = outlineOf(withoutRange(target.text, copy));
    marks.update(db, id, { carried: null });
  }
  if (target.text !== before) notes.update(db, former.noteId, { text: target.text });
}

/**
 * Each thing goes once, however often its session is ended: one that the GM has since taken out of the next plan stays
 * out, and one that was used after all is taken back. Gives whether the next plan has changed.
 */
function carry(db: Db, plan: Plan, next: Plan): boolean {
  const { lang } = plan;
  plans.update(db, plan.id, { nextId: next.id });
  const [all, source] = [storeMarks(db, plan), outlineOfPlan(db, plan.noteId)];
  const unused = unusedOf(all);
  const since = ` %%${planWords[lang].from} ${sessions.get(db, plan.sessionId ?? 0).number}%%`;
  let target = outlineOfPlan(db, next.noteId);
  const { text: before } = target;

  const left = new Set([...unused.scenes, ...unused.secrets].map(({ mark }) => mark));
  for (const { mark } of [...all.scenes, ...all.secrets]) {
    if (!mark.carried || left.has(mark)) continue;
    const copy = copyIn(target, mark.carried);
    if (copy) target = outlineOf(withoutRange(target.text, copy));
    marks.update(db, mark.id, { carried: null });
  }

  // A scene that still waits may have changed, as when one of its own secrets has been ticked.
  for (const scene of unused.scenes) {
    const [{ id, carried }, markdown] = [scene.mark, markdownOf(source, scene)];
    const copy = carried && carried !== markdown && copyIn(target, carried);
    if (!copy) continue;
    const text = withBlock(withoutRange(target.text, copy), copy.from, markdown);
    if (text.length > longestNote) continue;
    target = outlineOf(text);
    marks.update(db, id, { carried: markdown });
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
    for (const item of fresh)
      marks.update(db, item.mark.id, { carried: there.has(gistOf(item)) ? noCopy : markdownFor(item) });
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
  return target.text !== before;
}

/**
 * The plan that takes what this one leaves: the next of its world. The one that took it last time keeps it, unless it has
 * gone to another world, or another is dated before it.
 */
export function heirOf(db: Db, { noteId, nextId }: Plan): PlanHeading | undefined {
  const { worldId } = notes.get(db, noteId);
  const former = plans.find(db, 'id = ?', nextId);
  const same = comingPlans(db).find((plan) => plan.noteId === former?.noteId);
  const [first] = waitingIn(db, worldId);
  if (!same || same.begun) return same ?? first;
  const sooner = first?.day && same.day && first.day < same.day;
  return sooner || !isFor(same, worldId) ? first : same;
}

const isOver = `sessionId IN (SELECT id FROM session WHERE endedAt IS NOT NULL)
  AND noteId IN (SELECT id FROM note WHERE kind = 'plan')`;

function hasChangedHeir(db: Db, plan: Plan): boolean {
  return heirOf(db, plan)?.noteId !== plans.find(db, 'id = ?', plan.nextId)?.noteId;
}

/** Gives the heir, if it was given anything. */
function handDown(db: Db, plan: Plan): PlanHeading | undefined {
  const heir = heirOf(db, plan);
  if (plan.nextId === null || hasChangedHeir(db, plan)) takeBackAll(db, plan);
  return heir && carry(db, plan, planOf(db, heir.noteId)) ? heir : undefined;
}

/** For a plan that is over, and whose text may have changed since. */
export function carryAgain(db: Db, noteId: number, lang: Lang): void {
  const plan = plans.find(db, `noteId = ? AND NOT settled AND ${isOver}`, noteId);
  if (plan) handDown(db, plans.update(db, plan.id, { lang }));
}

/** For the plans whose next one has only just come, or is no longer the same. Gives those that were given anything. */
export function carryWhatWaits(db: Db, lang?: Lang): PlanHeading[] {
  return plans
    .where(db, `NOT settled AND ${isOver} ORDER BY at`)
    .flatMap((plan) =>
      hasChangedHeir(db, plan) ? (handDown(db, { ...plan, lang: lang ?? plan.lang }) ?? []) : [],
    );
}

/** Once a session has ended. */
export function carryOver(db: Db, session: Session, lang: Lang): void {
  for (const plan of plans.where(db, `sessionId = ? AND ${isOver} ORDER BY at`, session.id)) {
    stopClock(db, plan, new Date(session.endedAt ?? session.startedAt), 'current');
    db.run('UPDATE plan SET settled = 1 WHERE nextId = ?', plan.id);
    if (plan.place === 'table') plans.update(db, plan.id, { place: null });
    carryAgain(db, plan.noteId, lang);
  }
}
