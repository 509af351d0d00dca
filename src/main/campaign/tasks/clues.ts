import type { Clue } from '@shared/campaign/tasks';
import type { Db } from '@main/storage/db';
import { sideNames } from './people';
import { reachedClues, type Task } from './tasks';

// The players know a clue if its entry in the journal is public, and in the words of that entry.

export function milestoneOf({ at, text }: Clue): string {
  return `clue ${at} ${text}`;
}

export function publicClues(db: Db, task: Task, progress: number): Clue[] {
  return reachedClues(task, progress).flatMap((clue) =>
    db
      .all<Pick<Clue, 'text'>>(
        `SELECT facts ->> 'text' AS text FROM task_entry JOIN entry ON entry.id = entryId
         WHERE taskId = ? AND milestone = ? AND NOT secret`,
        task.id,
        milestoneOf(clue),
      )
      .map(({ text }) => ({ ...clue, text })),
  );
}

/** While a task is public, a clue whose entry is secret or deleted was taken back by the GM. */
export function noteWithheld(db: Db, taskId: number): void {
  const wanted = 'iif(EXISTS (SELECT 1 FROM entry WHERE id = entryId AND NOT secret), NULL, milestone)';
  db.run(
    `UPDATE task_entry SET withheld = ${wanted}
     WHERE taskId = ? AND milestone LIKE 'clue %' AND withheld IS NOT ${wanted}`,
    taskId,
  );
}

/** Whether this clue, about to be told, is one that was withheld, since reworded, moved, or lost and found again. */
export function takeWithheld(db: Db, task: Task, { at, text }: Clue): boolean {
  const rows = db
    .all<{ id: number; withheld: string }>(
      'SELECT id, withheld FROM task_entry WHERE taskId = ? AND milestone IS NULL AND withheld IS NOT NULL',
      task.id,
    )
    .map((row) => ({ ...row, words: row.withheld.replace(/^clue \d+ /, '') }));
  // Its place tells only if its words are gone: otherwise it has moved, and this is another clue.
  const reworded = rows.filter(({ words }) => !task.clues.some((clue) => clue.text === words));
  const earlier =
    rows.find(({ words }) => words === text) ??
    reworded.find(({ withheld }) => withheld.startsWith(`clue ${at} `));
  if (earlier) db.run('UPDATE task_entry SET withheld = NULL WHERE id = ?', earlier.id);
  return earlier !== undefined;
}

/** A clue whose words change keeps its entry, with its place, its star and its audience. */
export function rewordClues(db: Db, before: Task, after: Task): void {
  const onlyIn = (one: Task, other: Task): Clue[] =>
    one.clues.filter((clue) => !other.clues.some(({ text }) => text === clue.text));
  const written = onlyIn(after, before);
  for (const old of onlyIn(before, after)) {
    const place = written.findIndex(({ at }) => at === old.at);
    const [clue] = place < 0 ? [] : written.splice(place, 1);
    if (!clue) continue;
    const [from, to] = [milestoneOf(old), milestoneOf(clue)];
    // An entry that the GM has reworded in the journal keeps those words.
    db.run(
      `UPDATE entry SET facts = json_set(facts, '$.text', ?) WHERE facts ->> 'kind' = 'clue'
       AND id IN (SELECT entryId FROM task_entry WHERE taskId = ? AND milestone = ?)`,
      clue.text,
      after.id,
      from,
    );
    db.run(
      `UPDATE task_entry SET milestone = ?, withheld = iif(withheld IS NULL, NULL, ?)
       WHERE taskId = ? AND milestone = ?`,
      to,
      to,
      after.id,
      from,
    );
  }
}

/** A task that becomes public brings the clues that it has reached, under the names by which the players know it. */
export function publishClues(db: Db, task: Task, reached: Clue[]): void {
  const names = JSON.stringify({ task: task.name, sides: sideNames(db, task, 'players') });
  for (const clue of reached) {
    db.run(
      `UPDATE entry SET secret = 0, facts = iif(facts ->> 'kind' = 'clue', json_patch(facts, ?), facts)
       WHERE id IN (SELECT entryId FROM task_entry WHERE taskId = ? AND milestone = ? AND withheld IS NULL)`,
      names,
      task.id,
      milestoneOf(clue),
    );
  }
}
