import { z } from 'zod';
import { longestNote } from '@shared/campaign/notes';
import { day, lang, noInput, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { onOneLine } from '@shared/language/text';
import { merged } from '@shared/merged';
import { refuse } from '@shared/problems';
import { notes } from '../notes/notes';
import { noteAsDrawn, noteLine, tickBox } from '../notes/playing';
import { addNote } from '../notes/tree';
import { command, type Context } from '../operation';
import { outsidePlay } from '../sessions/record';
import { currentStay, worlds } from '../worlds/worlds';
import { carryAgain, carryWhatWaits } from './carrying';
import { newOutline, refreshOpening, withSecret } from './drafting';
import { outlineOfPlan, planOf, planOnTable, plans, putOnTable, type Plan } from './plans';
import { planQueries } from './queries';
import { addScene, enterScene, markScene, nextScene, previousScene, sceneAt } from './scenes';
import { tellOrTakeBack, tellPlayers } from './secrets';
import { drawWorldSecrets, tickInWorld } from './world-secrets';

/** Of what Paravent writes in the plan. */
const writtenIn = lang.default('en');
const sceneChange = label('change of scene', 'le changement de scène');

function tablePlan(context: Context): Plan {
  return planOf(context.db, (planOnTable(context) ?? refuse('plan.none')).noteId);
}

function planAsDrawn({ db }: Context, drawn: z.infer<typeof noteLine>): Plan {
  return planOf(db, noteAsDrawn(db, drawn).id);
}

/** A plan goes by the id of its note, and a scene by the line of its heading. */
export const planOperations = merged(planQueries, {
  /** With an outline, the last recap, the loose ends, what the last plan of its world left unused, and that world's secrets. */
  'plan.create': command(
    label('new plan', 'le nouveau plan'),
    z.object({
      title: shortText.default(''),
      day: day.nullable().default(null),
      /** Left out, the current one. */
      worldId: rowId.optional(),
      lang: writtenIn,
    }),
    ({ db, step }, { title, day, worldId, lang }) => {
      const { id } = worlds.get(db, worldId ?? currentStay(db).worldId);
      const note = addNote(db, { owner: { kind: 'world', id }, kind: 'plan', title, text: newOutline(lang) });
      const plan = plans.insert(db, { noteId: note.id, day, opening: '', lang });
      refreshOpening(db, plan);
      carryWhatWaits(db, lang);
      drawWorldSecrets(db, plan);
      step.subject = title;
      return notes.get(db, note.id);
    },
  ),

  'plan.update': command(
    label('plan edit', 'la modification du plan'),
    z.object({ noteId: rowId, day: day.nullish(), publicTitles: z.boolean().optional() }),
    ({ db }, { noteId, ...patch }) => {
      plans.update(db, planOf(db, noteId).id, patch);
    },
  ),

  /** With null, the Table has no plan. */
  'plan.show': command(
    label('change of plan', 'le changement de plan'),
    z.object({ noteId: rowId.nullable() }),
    (context, { noteId }) => putOnTable(context, noteId),
  ),

  'plan.next': command(sceneChange, noInput, (context) =>
    enterScene(context, tablePlan(context), (scenes) => nextScene(scenes) ?? refuse('plan.noNext')),
  ),

  'plan.back': command(sceneChange, noInput, (context) =>
    enterScene(context, tablePlan(context), (scenes) => previousScene(scenes) ?? refuse('plan.noPrevious')),
  ),

  'plan.enter': command(sceneChange, noteLine, (context, drawn) =>
    enterScene(context, planAsDrawn(context, drawn), (scenes) => sceneAt(scenes, drawn.line)),
  ),

  'plan.mark': command(
    label('scene’s mark', 'l’état de la scène'),
    noteLine.extend({ state: z.enum(['played', 'skipped']).nullable() }),
    (context, { state, ...drawn }) => markScene(context, planAsDrawn(context, drawn), drawn.line, state),
  ),

  /** To the plan on the Table, after its current scene. */
  'plan.addScene': command(
    label('new scene', 'la nouvelle scène'),
    z.object({ title: shortText.min(1), enter: z.boolean().default(false) }),
    (context, { title, enter }) => {
      const plan = tablePlan(context);
      const line = addScene(context.db, plan, title);
      context.step.subject = title;
      if (enter) enterScene(context, plan, (scenes) => sceneAt(scenes, line));
    },
  ),

  /** `text` is Markdown, so that it can hold a link or hidden words. */
  'plan.addSecret': command(
    label('new secret', 'le nouveau secret'),
    z.object({ noteId: rowId, text: shortText.min(1), lang: writtenIn }),
    ({ db }, { noteId, text, lang }) => {
      const outline = outlineOfPlan(db, planOf(db, noteId).noteId);
      const written = withSecret(outline, `- [ ] ${onOneLine(text)}`, lang);
      notes.update(db, noteId, { text: written });
      const added = outlineOfPlan(db, noteId).secrets.length > outline.secrets.length;
      if (!added || written.length > longestNote) refuse('plan.noRoom');
    },
  ),

  /** Any note's box. It is here because a plan's may be a secret. */
  'note.tick': command(
    label('tick', 'la coche'),
    noteLine.extend({ ticked: z.boolean(), lang: writtenIn }),
    (context, { line, ticked, lang, ...drawn }) => {
      const note = noteAsDrawn(context.db, drawn);
      context.step.subject = note.title;
      if (note.kind === 'plan') tellOrTakeBack(context, note.id, line, ticked, lang);
      tickBox(context.db, note, line, ticked);
      if (note.kind === 'plan') tickInWorld(context.db, note.id, line, ticked);
      carryAgain(context.db, note.id, lang);
    },
  ),

  /** Something that they found out, and that no plan held. */
  'known.add': command(
    label('revelation', 'la révélation'),
    z.object({ text: shortText.min(1), lang: writtenIn }),
    (context, { text, lang }) => tellPlayers(context.preparing ? outsidePlay(context) : context, text, lang),
  ),
});
