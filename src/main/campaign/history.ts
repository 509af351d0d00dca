import { z } from 'zod';
import { noInput, rowId } from '@shared/inputs';
import { refuse } from '@shared/problems';
import { jumpTo, listSteps, redo, stepsKept, undo } from '@main/storage/undo/history';
import { command, query } from './operation';

export const historyOperations = {
  'history.next': query(noInput, ({ db }) => ({
    undo: listSteps(db, false, 1)[0] ?? null,
    redo: listSteps(db, true, 1)[0] ?? null,
  })),

  /** A player's step may have come in just before the key, so it is only undone by its id. */
  'history.undo': command(null, z.object({ playerStepId: rowId.optional() }), ({ db }, { playerStepId }) => {
    const [last] = listSteps(db, false, 1);
    if (last?.player && last.id !== playerStepId)
      refuse('undo.playerStep', { id: last.id, player: last.player, what: last.label });
    return undo(db);
  }),

  'history.redo': command(null, noInput, ({ db }) => redo(db)),

  /** Latest first, so the undone ones lead. */
  'history.list': query(noInput, ({ db }) => [
    ...listSteps(db, true, stepsKept).reverse(),
    ...listSteps(db, false, stepsKept),
  ]),

  'history.jump': command(null, z.object({ id: rowId.nullable() }), ({ db }, { id }) => jumpTo(db, id)),
};
