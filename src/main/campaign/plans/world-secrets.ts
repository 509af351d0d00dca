import { longestNote } from '@shared/campaign/notes';
import { wordsOf } from '@shared/language/text';
import type { Db } from '@main/storage/db';
import { Source } from '../notes/markdown/source';
import { notes } from '../notes/notes';
import { tickBox } from '../notes/playing';
import { currentStay } from '../worlds/worlds';
import { secretMarkdown, withSecret } from './drafting';
import { withoutRange } from './editing';
import { announcesSecrets, boxesIn, type Secret } from './outline';
import { comingPlans, outlineOfPlan, plans, type Plan } from './plans';

// A world's note that is called Secrets is a stock that its plans draw on.

interface Stocked {
  noteId: number;
  text: string;
  secret: Secret;
}

/** Hidden text is left out, so that a remark of the GM's does not make it another secret. */
function keyOf({ title, publicTitle }: Secret): string {
  return wordsOf(publicTitle || title).join(' ');
}

function worldOf(db: Db, planNoteId: number): number {
  return notes.get(db, planNoteId).worldId ?? currentStay(db).worldId;
}

function stockOf(db: Db, worldId: number): Stocked[] {
  const titles = "SELECT id, title FROM note WHERE worldId = ? AND kind <> 'plan' ORDER BY id";
  return db.all<{ id: number; title: string }>(titles, worldId).flatMap(({ id, title }) => {
    if (!announcesSecrets(title)) return [];
    const source = new Source(notes.get(db, id).text);
    return boxesIn(source).map((secret) => ({ noteId: id, text: source.text, secret }));
  });
}

/** For a plan that has gone to another world. Those that the GM has added to stay in it. */
function giveBack(db: Db, noteId: number, worldId: number): void {
  const stock = new Set(stockOf(db, worldId).map(({ text, secret }) => secretMarkdown(text, secret)));
  const outline = outlineOfPlan(db, noteId);
  const drawn = outline.secrets.filter((one) => !one.ticked && stock.has(secretMarkdown(outline.text, one)));
  if (drawn.length > 0) notes.update(db, noteId, { text: drawn.reduceRight(withoutRange, outline.text) });
}

/** Those that are not ticked, less the ones that another plan holds: it will leave them if it does not use them. */
export function drawWorldSecrets(db: Db, { id, noteId, lang, drawnFrom }: Plan): void {
  const worldId = worldOf(db, noteId);
  if (drawnFrom !== null) giveBack(db, noteId, drawnFrom);
  plans.update(db, id, { drawnFrom: worldId });
  const stock = stockOf(db, worldId).filter(({ secret }) => secret.title && !secret.ticked);
  if (stock.length === 0) return;
  const held = new Set(
    comingPlans(db)
      .filter(({ place }) => place !== 'aside')
      .flatMap((plan) => outlineOfPlan(db, plan.noteId).secrets.map(keyOf)),
  );
  const items = stock.flatMap(({ text, secret }) =>
    held.has(keyOf(secret)) ? [] : secretMarkdown(text, secret),
  );
  if (items.length === 0) return;
  const text = withSecret(outlineOfPlan(db, noteId), items.join('\n'), lang);
  if (text.length <= longestNote) notes.update(db, noteId, { text });
}

/** The world's box follows the plan's, so that what was revealed is not drawn again. */
export function tickInWorld(db: Db, noteId: number, line: number, ticked: boolean): void {
  const inPlan = outlineOfPlan(db, noteId).secrets.find((secret) => secret.line === line);
  if (!inPlan) return;
  for (const { noteId: id, secret } of stockOf(db, worldOf(db, noteId)))
    if (keyOf(secret) === keyOf(inPlan)) tickBox(db, notes.get(db, id), secret.line, ticked);
}
