import type { SceneState } from '@shared/campaign/plans';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { table } from '@main/storage/table';
import type { Secret, Written } from './outline';
import { likenessOf, paired, type Likeness } from './pairing';
import { outlineOfPlan, plans, type Plan } from './plans';

// A plan's text holds no id, so that it stays plain Markdown and can be edited anywhere. What was played is kept
// beside it, and paired with the text afresh at each reading.

export interface Mark extends Likeness {
  id: number;
  planId: number;
  kind: 'scene' | 'secret';
  position: number | null;
  state: SceneState;
  seconds: number;
  enteredAt: string | null;
  entryId: number | null;
  /** It has headed the journal more than once. */
  returned: boolean;
  carried: string | null;
}

export const marks = table<Mark>('plan_mark', { flags: ['returned'] });

export type Scene = Written & { mark: Mark };

export interface Marked<Found> {
  scenes: (Written & { mark: Found })[];
  secrets: (Secret & { mark: Found })[];
}

/** Whatever was written since the last act of play has no mark yet. */
export const readMarks = remembered((db, noteId: number): Marked<Mark | undefined> => {
  const { scenes, secrets } = outlineOfPlan(db, noteId);
  const planId = plans.find(db, 'noteId = ?', noteId)?.id ?? 0;
  const stored = marks.where(db, 'planId = ? ORDER BY position IS NULL, position', planId);

  function withMarks<Item extends Written>(
    kind: Mark['kind'],
    items: Item[],
    mayBeRewritten: (mark: Mark, item?: Item) => boolean,
  ): (Item & { mark: Mark | undefined })[] {
    const before = stored.filter((mark) => mark.kind === kind);
    const found = paired(before, items.map(likenessOf), (mark, at) => mayBeRewritten(mark, items[at]));
    return items.map((item, at) => ({ ...item, mark: found[at] }));
  }

  return {
    scenes: withMarks('scene', scenes, ({ state, words }) => state === 'current' || !words),
    secrets: withMarks(
      'secret',
      secrets,
      ({ entryId }, secret) => entryId !== null && secret?.ticked === true,
    ),
  };
});

/** For a command: brings the marks up to the text. What was cut out keeps its mark, in case it is pasted back. */
export function storeMarks(db: Db, { id: planId, noteId }: Plan): Marked<Mark> {
  function store<Item extends Written>(
    kind: Mark['kind'],
    items: (Item & { mark: Mark | undefined })[],
  ): (Item & { mark: Mark })[] {
    const stored = items.map((item, position) => {
      const [{ mark }, fresh] = [item, { ...likenessOf(item), position }];
      if (!mark) return { ...item, mark: marks.insert(db, { ...fresh, planId, kind }) };
      const same = mark.title === fresh.title && mark.words === fresh.words && mark.position === position;
      return { ...item, mark: same ? mark : marks.update(db, mark.id, fresh) };
    });
    const cut = 'planId = ? AND kind = ? AND id NOT IN (SELECT value FROM json_each(?))';
    const values = [planId, kind, JSON.stringify(stored.map(({ mark }) => mark.id))];
    db.run(`DELETE FROM plan_mark WHERE ${cut} AND coalesce(state, entryId, carried) IS NULL`, ...values);
    db.run(`UPDATE plan_mark SET position = NULL WHERE ${cut} AND position IS NOT NULL`, ...values);
    return stored;
  }

  const { scenes, secrets } = readMarks(db, noteId);
  return { scenes: store('scene', scenes), secrets: store('secret', secrets) };
}
