import type { Stay } from '@shared/campaign/worlds';
import { joined } from '@shared/journal/description';
import { figureOf, taskWords, wordStatus } from '@shared/messages/task-words';
import { looseEndsOfStay } from '@main/campaign/stays/loose-ends';
import { tasks } from '@main/campaign/tasks/tasks';
import { tasksOfStay } from '@main/campaign/tasks/views';
import { whatPlayersKnow } from '@main/campaign/visibility/known';
import { list, passage, type Block } from './blocks';
import type { Chronicle } from './outline';
import { notesOfTask } from './task-notes';

/** What a stay leaves behind it: its tasks, what was learned, its loose ends and its epilogue. */
export function endingOf(chronicle: Chronicle, stay: Stay): Block[] {
  const { db, t, lang, players } = chronicle;
  const readable = ({ secret }: { secret: boolean }): boolean => !(players && secret);
  const played = tasksOfStay(db, stay.id).filter(readable);
  const outcomes = played.map((task) => ({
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
  const known = whatPlayersKnow(db)
    .filter(({ stayId }) => stayId === stay.id)
    .map(({ text, session }) => ({ text, detail: t.session(session), secret: false }));
  return [
    ...list(t.tasks, outcomes),
    ...played.flatMap(({ id }) => notesOfTask(chronicle, tasks.get(db, id))),
    ...list(t.known, known),
    ...list(t.looseEnds, looseEnds),
    ...passage(t.epilogue, stay.epilogue),
  ];
}
