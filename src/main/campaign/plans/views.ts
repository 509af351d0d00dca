import type { Target } from '@shared/campaign/kinds';
import type { PlanView, SceneView } from '@shared/campaign/plans';
import { holds, replaceRanges, type Range } from '@shared/markdown/code';
import { referencesIn } from '@shared/markdown/references';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { noteHtml } from '../notes/markdown/html';
import { blanked } from '../notes/markdown/lines';
import { versionOf } from '../notes/markdown/version';
import { notes } from '../notes/notes';
import { entries } from '../sessions/entries';
import { targetOf } from '../word-index/targets';
import { readMarks } from './marks';
import { outlineOfPlan, plans } from './plans';
import { currentScene, nextScene, previousScene } from './scenes';
import { wordingOf } from './wording';

/** Only these parts of a plan. */
function htmlOf(db: Db, id: number, parts: Range[]): string {
  const { text } = outlineOfPlan(db, id);
  const gaps = parts.map(({ from }, at) => ({ from: parts[at - 1]?.to ?? 0, to: from }));
  const kept = replaceRanges(text.slice(0, parts.at(-1)?.to ?? 0), gaps, ({ from, to }) =>
    blanked(text.slice(from, to)),
  );
  return noteHtml(db, { id, text: kept.replace(/^- \[ \] *$/gm, '') }, 'screen');
}

/** What stays the same from one scene to the next. */
const fixedPartsOf = remembered((db, noteId: number) => {
  const { title, text } = notes.get(db, noteId);
  const { opening, scenes, secrets, lists } = outlineOfPlan(db, noteId);
  return {
    title,
    version: versionOf(text),
    titles: scenes.map((scene) => wordingOf(db, noteId, scene, 'gm')),
    openingHtml: htmlOf(db, noteId, [opening]),
    secretsHtml: htmlOf(db, noteId, lists),
    secretsLeft: secrets.filter((one) => !one.ticked && lists.some((list) => holds(list, one))).length,
    secretLines: secrets.map(({ line }) => line),
  };
});

/** The current scene is unfolded, and so is the one whose heading is on the line `unfolded`. */
export function planView(db: Db, noteId: number, unfolded?: number): PlanView {
  const { titles, ...fixed } = fixedPartsOf(db, noteId);
  const { scenes } = readMarks(db, noteId);
  const current = currentScene(scenes);
  return {
    ...fixed,
    noteId,
    publicTitles: plans.find(db, 'noteId = ?', noteId)?.publicTitles ?? false,
    next: nextScene(scenes)?.line ?? null,
    previous: previousScene(scenes)?.line ?? null,
    scenes: scenes.map((scene, at): SceneView => {
      const { line, to, body, mark } = scene;
      const entry = mark?.entryId ? entries.get(db, mark.entryId) : null;
      const open = scene === current || line === unfolded;
      return {
        line,
        title: titles[at] ?? '',
        state: mark?.state ?? null,
        minutes: Math.round((mark?.seconds ?? 0) / 60),
        entry: entry && { id: entry.id, secret: entry.secret },
        html: open ? htmlOf(db, noteId, [{ from: to - body.length, to }]) : null,
      };
    }),
  };
}

/** The ids of one kind that some of a plan's text links to, in its order. */
export function linkedIn(db: Db, noteId: number, text: string, kind: Target['kind']): number[] {
  const targets = referencesIn(text).flatMap((link) => targetOf(db, link, noteId) ?? []);
  return [...new Set(targets.flatMap((target) => (target.kind === kind ? target.id : [])))];
}

/** Those whom the current scene links to. */
export const castOf = remembered((db, noteId: number): number[] => {
  const scene = currentScene(readMarks(db, noteId).scenes);
  return scene ? linkedIn(db, noteId, scene.title + scene.body, 'character') : [];
});
