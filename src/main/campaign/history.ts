import { z } from 'zod';
import { noInput, rowId } from '@shared/inputs';
import { jumpTo, listSteps, redo, stepsKept, undo } from '@main/storage/undo/history';
import { command, query } from './operation';

export const historyOperations = {
  'history.next': query(noInput, ({ db }) => ({
    undo: listSteps(db, false, 1)[0] ?? null,
    redo: listSteps(db, true, 1)[0] ?? null,
  })),

  'history.undo': command(null, noInput, ({ db }) => undo(db)),

  'history.redo': command(null, noInput, ({ db }) => redo(db)),

  /** Latest first, so the undone ones lead. */
  'history.list': query(noInput, ({ db }) => [
    ...listSteps(db, true, stepsKept).reverse(),
    ...listSteps(db, false, stepsKept),
  ]),

  'history.jump': command(null, z.object({ id: rowId.nullable() }), ({ db }, { id }) => jumpTo(db, id)),
};
