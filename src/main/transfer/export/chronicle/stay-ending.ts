import type { Stay } from '@shared/campaign/worlds';
import { joined } from '@shared/journal/description';
import { figureOf, taskWords, wordStatus } from '@shared/messages/task-words';
import { looseEndsOfStay } from '@main/campaign/stays/loose-ends';
import { tasksOfStay } from '@main/campaign/tasks/views';
import { list, passage, type Block } from './blocks';
import type { Chronicle } from './outline';

/** What a stay leaves behind it: its tasks, its loose ends and its epilogue. */
export function endingOf({ db, t, lang, players }: Chronicle, stay: Stay): Block[] {
  const readable = ({ secret }: { secret: boolean }): boolean => !(players && secret);
  const tasks = tasksOfStay(db, stay.id)
    .filter(readable)
    .map((task) => ({
      text: task.name,
      detail: joined([
        taskWords[lang].kinds[task.kind],
        wordStatus(task.kind, task.status, task.sides, lang).text,
        figureOf(task),
      ]),
      secret: task.secret,
    }));
  const looseEnds = looseEndsOfStay(db, stay.id)
    .filter(readable)
    .map(({ text, tiedIn, secret }) => ({ text, detail: tiedIn === stay.id ? t.resolved : '', secret }));
  return [...list(t.tasks, tasks), ...list(t.looseEnds, looseEnds), ...passage(t.epilogue, stay.epilogue)];
}
