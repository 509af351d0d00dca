import type { Db } from '@main/storage/db';
import type { Audience } from '../visibility/audience';
import { isOutOfSight, wasNeverRevealed } from '../visibility/people';
import type { Task } from './tasks';

interface Person {
  id: number;
  name: string;
}

/** Who makes each of a task's tests: nobody, for one with no sheet or whose character was deleted. */
export function peopleOf(db: Db, { kind, tests }: Task): (Person | undefined)[] {
  return tests
    .slice(0, kind === 'overTime' ? 1 : undefined)
    .map(({ characterId }) =>
      db.get<Person>('SELECT id, name FROM character WHERE id = ?', characterId ?? 0),
    );
}

/** Someone who stayed hidden to the end of a fight is named once they have rolled for the task in the open. */
function isNamedToPlayers(db: Db, task: Task, { id }: Person): boolean {
  const rolledOpenly = 'SELECT 1 FROM roll WHERE taskId = ? AND characterId = ? AND NOT secret';
  return !isOutOfSight(db, id) && (!wasNeverRevealed(db, id) || db.has(rolledOpenly, task.id, id));
}

/** The names of a joust's sides, as far as these readers know them. */
export function sideNames(db: Db, task: Task, audience: Audience): [string, string] {
  const [first = '', second = ''] = (task.kind === 'joust' ? peopleOf(db, task) : []).map((person) =>
    person && (audience === 'gm' || isNamedToPlayers(db, task, person)) ? person.name : '',
  );
  return [task.sides[0] || first, task.sides[1] || second];
}
