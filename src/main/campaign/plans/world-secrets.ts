import { longestNote } from '@shared/campaign/notes';
import type { Lang } from '@shared/language/lang';
import { wordsOf } from '@shared/language/text';
import type { Db } from '@main/storage/db';
import { Source } from '../notes/markdown/source';
import { notes } from '../notes/notes';
import { tickBox } from '../notes/playing';
import { currentStay } from '../worlds/worlds';
import { secretMarkdown, withSecret } from './drafting';
import { announcesSecrets, boxesIn, type Secret } from './outline';
import { comingPlans, outlineOfPlan } from './plans';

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

function stockFor(db: Db, planNoteId: number): Stocked[] {
  const worldId = notes.get(db, planNoteId).worldId ?? currentStay(db).worldId;
  const titles = "SELECT id, title FROM note WHERE worldId = ? AND kind <> 'plan' ORDER BY id";
  return db.all<{ id: number; title: string }>(titles, worldId).flatMap(({ id, title }) => {
    if (!announcesSecrets(title)) return [];
    const source = new Source(notes.get(db, id).text);
    return boxesIn(source).map((secret) => ({ noteId: id, text: source.text, secret }));
  });
}

/** Those that are not ticked, less the ones that another plan holds: it will leave them if it does not use them. */
export function drawWorldSecrets(db: Db, noteId: number, lang: Lang): void {
  const stock = stockFor(db, noteId).filter(({ secret }) => secret.title && !secret.ticked);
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
  for (const { noteId: id, secret } of stockFor(db, noteId))
    if (keyOf(secret) === keyOf(inPlan)) tickBox(db, notes.get(db, id), secret.line, ticked);
}
