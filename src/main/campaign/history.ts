import { noInput } from '@shared/inputs';
import { listSteps, redo, undo } from '@main/storage/history';
import { command, query } from './operation';

export const historyOperations = {
  'history.next': query(noInput, ({ db }) => ({
    undo: listSteps(db, false, 1)[0] ?? null,
    redo: listSteps(db, true, 1)[0] ?? null,
  })),

  'history.undo': command(null, noInput, ({ db }) => undo(db)),

  'history.redo': command(null, noInput, ({ db }) => redo(db)),
};
