import { z } from 'zod';
import type { Target } from '@shared/campaign/kinds';
import type { Link } from '@shared/campaign/notes';
import type { Pin } from '@shared/campaign/pictures';
import { linkTarget, rowId, share } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { readOf, routeOf } from '../kinds';
import { command } from '../operation';
import { library, pins } from '../pictures/library';
import { publicLabel } from '../visibility/pins';

export interface PinView extends Pin {
  /** Its label, or else its target's name. */
  words: string;
  /** Null without a link, or once its target is deleted. */
  target: { name: string; place: string } | null;
  /** What the players would read. */
  publicLabel: string;
}

export function pinView(db: Db, pin: Pin): PinView {
  const { link } = pin;
  const name = link ? readOf(db, link, 'name') : undefined;
  return {
    ...pin,
    words: pin.label || (name ?? link?.name ?? ''),
    target: link && name !== undefined ? { name, place: routeOf(db, link) } : null,
    publicLabel: publicLabel(db, pin),
  };
}

const fields = z
  .object({
    x: share,
    y: share,
    label: z.string().trim().max(80),
    link: linkTarget.nullable(),
    secret: z.boolean(),
  })
  .partial();

function withName(db: Db, link: Target | null | undefined): Link | null | undefined {
  return link && { ...link, name: readOf(db, link, 'name') ?? refuse('row.missing') };
}

export const pinOperations = {
  'pin.add': command(
    label('new pin', 'le nouveau repère'),
    fields.extend({ pictureId: rowId, x: share, y: share }),
    ({ db, step }, { link, ...rest }) => {
      step.subject = library.get(db, rest.pictureId).name;
      return pins.insert(db, { ...rest, link: withName(db, link) });
    },
  ),

  'pin.update': command(
    label('pin edit', 'la modification du repère'),
    fields.extend({ id: rowId }),
    ({ db, step }, { id, link, ...patch }) => {
      step.subject = pinView(db, pins.update(db, id, { ...patch, link: withName(db, link) })).words;
      if (link === undefined && patch.secret === undefined)
        step.mergeKey = `pin ${id} ${Object.keys(patch).join()}`;
    },
  ),

  'pin.delete': command(
    label('pin deletion', 'la suppression du repère'),
    z.object({ id: rowId }),
    ({ db, step }, { id }) => {
      step.subject = pinView(db, pins.get(db, id)).words;
      pins.delete(db, id);
    },
  ),
};
