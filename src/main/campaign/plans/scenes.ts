import { longestNote } from '@shared/campaign/notes';
import { mostScenes, type SceneState } from '@shared/campaign/plans';
import { isAbandoned } from '@shared/campaign/sessions';
import { longestShortText } from '@shared/inputs';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { notes } from '../notes/notes';
import type { Context } from '../operation';
import { entries, latestEntries } from '../sessions/entries';
import { placeInPlay, recordStory } from '../sessions/record';
import { activeAt, sessions } from '../sessions/sessions';
import { withheld } from '../visibility/links';
import { asMarkdown } from './drafting';
import { withBlock } from './editing';
import { marks, storeMarks, type Mark, type Scene } from './marks';
import { announcesSecrets } from './outline';
import { likenessOf } from './pairing';
import { comingPlans, outlineOfPlan, plans, putOnTable, type Plan } from './plans';
import { wordingOf } from './wording';

type Stated = { mark?: Pick<Mark, 'state' | 'entryId' | 'seconds'> | undefined };

function isCurrent({ mark }: Stated): boolean {
  return mark?.state === 'current';
}

function isPlayable({ mark }: Stated): boolean {
  return mark?.state !== 'skipped';
}

export function currentScene<One extends Stated>(scenes: One[]): One | undefined {
  return scenes.find(isCurrent);
}

/** One that was marked as played by hand has never been entered, and is not one to return to. */
function isAhead({ mark }: Stated): boolean {
  return isPlayable({ mark }) && !(mark?.state === 'played' && mark.entryId === null && mark.seconds === 0);
}

/** After the last scene comes the first that was jumped over. */
export function nextScene<One extends Stated>(scenes: One[]): One | undefined {
  const at = scenes.findIndex(isCurrent);
  return (at < 0 ? undefined : scenes.slice(at + 1).find(isAhead)) ?? scenes.find(({ mark }) => !mark?.state);
}

/** The nearest that was played, or else that was jumped over. */
export function previousScene<One extends Stated>(scenes: One[]): One | undefined {
  const at = scenes.findIndex(isCurrent);
  const before = at < 0 ? scenes : scenes.slice(0, at);
  return (
    before.findLast(({ mark }) => mark?.state === 'played') ??
    (at < 0 ? undefined : before.findLast(isPlayable))
  );
}

/** A night during which the session was left open is not time spent in the scene. */
function secondsUntil(db: Db, { sessionId }: Plan, { enteredAt }: Mark, end: Date): number {
  const session = sessions.find(db, 'id = ?', sessionId);
  const since = enteredAt ?? session?.resumedAt;
  if (!session || !since) return 0;
  const until = isAbandoned(since, end) ? Date.parse(session.leftAt ?? activeAt(db, session)) : end.getTime();
  return Math.max(0, Math.round((until - Date.parse(since)) / 1000));
}

/** Counts the time spent in the current scene, even one that was cut out of the text, and gives it `state`. */
export function stopClock(db: Db, plan: Plan, end: Date, state: SceneState): void {
  for (const mark of marks.where(db, "planId = ? AND state = 'current'", plan.id)) {
    const seconds = mark.seconds + secondsUntil(db, plan, mark, end);
    marks.update(db, mark.id, { state, seconds, enteredAt: null });
  }
}

const longestSlip = 120;

/** A scene that was entered a moment ago for the first time, and in which nothing has happened, was never played. */
function takeBack({ db, now }: Context, plan: Plan, { mark }: Scene): void {
  const slip = mark.enteredAt !== null && mark.seconds + secondsUntil(db, plan, mark, now) < longestSlip;
  const [heading] = latestEntries(db, 1);
  if (!slip || heading?.id !== mark.entryId || mark.returned) return;
  entries.delete(db, heading.id);
  marks.update(db, mark.id, { state: null, enteredAt: null, seconds: 0 });
}

/** In the words that the players may read, since the GM may make it public at any time. */
function headInJournal(context: Context, plan: Plan, scene: Scene, sessionId: number): number {
  const { db } = context;
  const last = entries.find(db, "sessionId = ? AND facts ->> 'kind' = 'scene' ORDER BY id DESC", sessionId);
  if (last?.id === scene.mark.entryId) return last.id;
  const text = wordingOf(db, plan.noteId, scene, 'players').slice(0, longestShortText) || withheld;
  return recordStory(context, 'scene', { text, secret: !plan.publicTitles }).id;
}

/** `choose` picks among the plan's scenes, or refuses. */
export function enterScene(context: Context, plan: Plan, choose: (scenes: Scene[]) => Scene): void {
  const { db, now, step } = context;
  const { scenes } = storeMarks(db, plan);
  const [scene, left] = [choose(scenes), currentScene(scenes)];
  const begun = comingPlans(db).some(({ noteId, begun }) => begun && noteId === plan.noteId);
  if (scene === left && begun) return;
  if (left && scene.line < left.line) takeBack(context, plan, left);
  if (begun) stopClock(db, plan, now, 'played');
  else db.run("UPDATE plan_mark SET state = 'played' WHERE planId = ? AND state = 'current'", plan.id);
  if (plan.place !== 'table') putOnTable(context, plan.noteId);
  const { sessionId, at } = placeInPlay(context);
  plans.update(db, plan.id, { sessionId, at });
  const entryId = headInJournal(context, plan, scene, sessionId);
  const returned = scene.mark.returned || (scene.mark.entryId ?? entryId) !== entryId;
  marks.update(db, scene.mark.id, { state: 'current', enteredAt: at, entryId, returned });
  step.subject = wordingOf(db, plan.noteId, scene, 'gm');
}

export function sceneAt(scenes: Scene[], line: number): Scene {
  return scenes.find((scene) => scene.line === line) ?? refuse('plan.noScene');
}

/** By hand. Skipping the current scene leads on to the next, if there is one. */
export function markScene(
  context: Context,
  plan: Plan,
  line: number,
  state: Exclude<SceneState, 'current'>,
): void {
  const { db, now, step } = context;
  const { scenes } = storeMarks(db, plan);
  const [scene, next] = [sceneAt(scenes, line), nextScene(scenes)];
  if (isCurrent(scene)) {
    if (state !== 'played') takeBack(context, plan, scene);
    stopClock(db, plan, now, state);
  }
  marks.update(db, scene.mark.id, { state });
  if (isCurrent(scene) && state === 'skipped' && next)
    enterScene(context, plan, (all) => sceneAt(all, next.line));
  step.subject = wordingOf(db, plan.noteId, scene, 'gm');
}

/** After the current scene, or else after the last. Gives the line of its heading. */
export function addScene(db: Db, plan: Plan, title: string): number {
  const { scenes } = storeMarks(db, plan);
  if (scenes.length >= mostScenes) refuse('plan.full', { most: mostScenes });
  if (announcesSecrets(title)) refuse('plan.notAScene');
  const { text, opening } = outlineOfPlan(db, plan.noteId);
  const before = currentScene(scenes) ?? scenes.at(-1);
  const written = withBlock(text, (before ?? opening).to, `## ${asMarkdown(title)}`);
  notes.update(db, plan.noteId, { text: written });
  const now = outlineOfPlan(db, plan.noteId).scenes;
  const position = before ? scenes.indexOf(before) + 1 : 0;
  const added = now[position];
  if (!added || now.length === scenes.length || written.length > longestNote) return refuse('plan.noRoom');
  // Its mark is made here, so that it is never taken for a namesake.
  db.run(
    "UPDATE plan_mark SET position = position + 1 WHERE planId = ? AND kind = 'scene' AND position >= ?",
    plan.id,
    position,
  );
  marks.insert(db, { ...likenessOf(added), planId: plan.id, kind: 'scene', position });
  return added.line;
}
