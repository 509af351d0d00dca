import type { Db } from '@main/storage/db';
import { isHidden } from '../sessions/record';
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

/** The names of a joust's sides. The players are not told that of someone hidden. */
export function sideNames(db: Db, task: Task, audience: 'gm' | 'players'): [string, string] {
  const [first = '', second = ''] = (task.kind === 'joust' ? peopleOf(db, task) : []).map((person) =>
    person && (audience === 'gm' || !isHidden(db, person.id)) ? person.name : '',
  );
  return [task.sides[0] || first, task.sides[1] || second];
}
