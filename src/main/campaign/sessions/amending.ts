import { langs, type Lang } from '@shared/language/lang';
import { sessionText } from '@shared/messages/sessions';
import type { Db } from '@main/storage/db';
import { sessions } from './sessions';
import { draftRecap } from './recap';
import { redrafted } from './redraft';

/** That of its headings, since the GM may have changed language since. */
function langOfDraft(draft: string): Lang | undefined {
  return langs.find((lang) => {
    const { met, fights, tasks, clues, looseEnds } = sessionText[lang].recapParts;
    return [met, fights, tasks, clues, looseEnds].some((heading) => `\n${draft}`.includes(`\n${heading} `));
  });
}

/**
 * Runs a `change` to the journal of a session. If that has ended with a drafted recap, the recap gains or loses what the
 * change does, and nothing else. One that is all the GM's own is left alone.
 */
export function amendingRecap<Value>(
  db: Db,
  sessionId: number | undefined,
  usualLang: Lang,
  change: () => Value,
): Value {
  const session = sessions.find(db, 'id = ? AND endedAt IS NOT NULL', sessionId ?? null);
  if (!session?.draft || !session.recap) return change();
  const lang = langOfDraft(session.draft) ?? usualLang;
  const before = draftRecap(db, session, lang);
  const value = change();
  const after = draftRecap(db, session, lang);
  const recap = redrafted(session.recap, before, after);
  // Where the GM has reworded what is taken back, the rest of its line is not told a second time.
  const repeats = after.length < before.length && recap.length > session.recap.length;
  if (!repeats) sessions.update(db, session.id, { recap, draft: redrafted(session.draft, before, after) });
  return value;
}
