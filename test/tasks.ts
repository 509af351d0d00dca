import { joined, plainText } from '@shared/journal/description';
import { describe } from '@shared/journal/entry';
import type { Game } from '@shared/rules/games';
import type { Input } from '@main/api';
import { entries } from '@main/campaign/sessions/entries';
import { tasks } from '@main/campaign/tasks/tasks';
import { viewOf } from '@main/campaign/tasks/views';
import { newTable } from './table';

type Setup = Omit<Input<'task.create'>, 'name'>;

/** A campaign with two player characters, and one task that is set up for them. */
export function tableWithTask(game: Game, setup: (mara: number, sol: number) => Setup) {
  const table = newTable(game);
  const { play, file } = table;
  const sheet =
    game === 'sigil'
      ? { scores: { logic: 60 }, bones: 2, maxBones: 2 }
      : { scores: { reasoning: 60, endurance: 40 }, skills: [{ skill: 'research', level: 1 }] };
  const mara = table.add('Mara', sheet, { kind: 'player' });
  const sol = table.add('Sol', sheet, { kind: 'player' });
  const { id } = play('task.create', { name: 'Ledger', ...setup(mara, sol) });
  const told = (clause: string) =>
    entries.where(file.db, `${clause} ORDER BY id`).map(({ facts }) => {
      const { title, verdict, detail } = describe(facts, 'en');
      return joined([plainText(title), verdict, detail]);
    });

  return {
    ...table,
    mara,
    sol,
    id,
    task: () => viewOf(file.db, tasks.get(file.db, id)),
    /** Makes the task's next roll with real dice, and gives the id of the first. */
    roll: (...dice: string[]) => play('task.roll', { id, dice })[0]!,
    /** What the journal says of the task and has not struck out. */
    standing: () => told("facts ->> 'about' = 'task' AND NOT struck"),
    /** Everything in the entries that the players may read. */
    publicFacts: () => JSON.stringify(entries.where(file.db, 'NOT secret').map(({ facts }) => facts)),
  };
}
