import { z } from 'zod';
import type { LooseEnd } from '@shared/campaign/worlds';
import { rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import { command, query } from '../operation';
import { stays } from '../worlds/worlds';

export const looseEnds = table<LooseEnd>('loose_end', { flags: ['secret'] });

/** What still hangs in a world, from any of its stays. Secret ones too. */
export function openLooseEnds(db: Db, worldId: number): LooseEnd[] {
  return looseEnds.where(
    db,
    'tiedIn IS NULL AND stayId IN (SELECT id FROM stay WHERE worldId = ?) ORDER BY id',
    worldId,
  );
}

/** A stay's own, and those that were waiting in its world when it began. Secret ones too. */
export function looseEndsOfStay(db: Db, stayId: number): LooseEnd[] {
  return looseEnds.where(
    db,
    `stayId = ? OR tiedIn = ? OR id IN (
       SELECT loose_end.id FROM stay AS here
       JOIN stay AS earlier ON earlier.worldId = here.worldId AND earlier.lastDay <= here.firstDay
       JOIN loose_end ON loose_end.stayId = earlier.id
       LEFT JOIN stay AS tied ON tied.id = loose_end.tiedIn
       WHERE here.id = ? AND (tied.id IS NULL OR tied.firstDay > here.firstDay)
     ) ORDER BY id`,
    stayId,
    stayId,
    stayId,
  );
}

const text = shortText.min(1);

export const looseEndOperations = {
  'looseEnd.list': query(z.object({ stayId: rowId }), ({ db }, { stayId }) => looseEndsOfStay(db, stayId)),

  'looseEnd.add': command(
    label('loose end', 'le fil en suspens'),
    z.object({ stayId: rowId, text, secret: z.boolean().optional() }),
    ({ db }, input) => looseEnds.insert(db, { ...input, stayId: stays.get(db, input.stayId).id }),
  ),

  'looseEnd.update': command(
    label('loose end edit', 'la modification du fil'),
    z.object({ id: rowId, text: text.optional(), secret: z.boolean().optional(), tiedIn: rowId.nullish() }),
    ({ db, step }, { id, ...patch }) => {
      if (patch.text) step.mergeKey = `loose end ${id}`;
      if (patch.tiedIn) stays.get(db, patch.tiedIn);
      return looseEnds.update(db, id, patch);
    },
  ),

  'looseEnd.delete': command(
    label('loose end deletion', 'la suppression du fil'),
    z.object({ id: rowId }),
    ({ db }, { id }) => {
      looseEnds.delete(db, id);
    },
  ),
};
