import { z } from 'zod';
import { mostCoins, type Holding } from '@shared/campaign/belongings';
import { count, highestCount, name, noInput, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { command, query } from '../operation';
import { characters } from '../roster/characters';
import { changeCount, coinFor, handOver, shareOut } from './dealings';
import { holdingsOf, homeOf, replaceLine, type Held, type HolderId } from './holdings';

export interface Belongings {
  /** The world whose own things theirs can be, and its main coin. */
  home: { id: number; money: string };
  /** `place` is what a command names a line by. */
  things: (Holding & { place: number })[];
  purse: Belongings['things'];
}

function belongingsOf(db: Db, holderId: HolderId): Belongings {
  const { id, money } = homeOf(db, holderId);
  const all = holdingsOf(db, holderId).map(({ at, ...holding }, place) => ({ ...holding, place }));
  return {
    home: { id, money },
    things: all.filter(({ list }) => list !== 'purse'),
    purse: all.filter(({ list }) => list === 'purse'),
  };
}

/** With no character, the party. */
const holder = z.object({ characterId: rowId.nullable().default(null) });
/** `expected` is the name that the GM saw there: another line may have come to that place. */
const line = holder.extend({ place: count, expected: z.string().optional() });
const description = z.string().max(2000);

function lineAt(db: Db, { characterId, place, expected }: z.infer<typeof line>): Held {
  const held = holdingsOf(db, characterId)[place];
  return held && held.item.name === (expected ?? held.item.name) ? held : refuse('row.missing');
}

export const purseLabel = label('change to a purse', 'le mouvement de bourse');

export const belongingOperations = {
  'belongings.get': query(holder, ({ db }, { characterId }) =>
    characterId === null || characters.find(db, 'id = ?', characterId) ? belongingsOf(db, characterId) : null,
  ),

  /** For the Table, which has no use for descriptions. */
  'belongings.party': query(noInput, ({ db }) => {
    const held = holdingsOf(db, null);
    const purse = held.filter(({ list }) => list === 'purse').map(({ item }) => item);
    return { purse, things: held.length - purse.length };
  }),

  /** Negative to spend. With no `coin`, in their world's main one. */
  'purse.change': command(
    purseLabel,
    holder.extend({
      amount: z.int().min(-mostCoins).max(mostCoins).refine(Boolean, { error: 'input.required' }),
      coin: shortText.max(200).default(''),
      reason: shortText.default(''),
    }),
    (context, { characterId, amount, coin, reason }) =>
      changeCount(context, characterId, coinFor(context.db, characterId, coin), amount, { reason }),
  ),

  'purse.share': command(
    label('sharing out', 'le partage'),
    line.omit({ characterId: true }),
    (context, input) => shareOut(context, lineAt(context.db, { ...input, characterId: null })),
  ),

  'gear.add': command(
    label('new gear', 'le nouvel objet'),
    holder.extend({
      name,
      quantity: count.min(1).default(1),
      description: description.default(''),
      ofWorld: z.boolean().default(false),
    }),
    (context, { characterId, ofWorld, ...item }) => {
      const { id, game } = homeOf(context.db, characterId);
      const found: Holding = { game, list: 'gear', item: { ...item, worldId: ofWorld ? id : null } };
      // A bare name means more of what they already have.
      const more =
        !ofWorld &&
        !item.description &&
        holdingsOf(context.db, characterId).find(
          (held) => held.list === 'gear' && fold(held.item.name) === fold(item.name),
        );
      changeCount(context, characterId, more || found, item.quantity);
    },
  ),

  /** A correction: it leaves nothing in the journal. Only gear has a description, and a weapon has no quantity. */
  'gear.update': command(
    label('gear edit', 'la modification de l’objet'),
    line.extend({
      name: name.optional(),
      quantity: z.int().min(0).max(mostCoins).optional(),
      description: description.optional(),
      ofWorld: z.boolean().optional(),
    }),
    ({ db, step }, { characterId, place, expected, ofWorld, ...patch }) => {
      const held = lineAt(db, { characterId, place, expected });
      const fields = Object.keys(patch);
      if (fields.some((field) => !(field in held.item))) refuse('input.invalid');
      if (held.list === 'gear' && (patch.quantity ?? 0) > highestCount)
        refuse('input.tooBig', { limit: highestCount });
      const worldId = ofWorld === undefined ? held.item.worldId : ofWorld ? homeOf(db, characterId).id : null;
      replaceLine(db, characterId, held, { ...held.item, ...patch, worldId });
      step.subject = patch.name ?? held.item.name;
      if (ofWorld === undefined) step.mergeKey = `gear ${characterId ?? 'party'} ${place} ${fields.join()}`;
    },
  ),

  'gear.remove': command(label('gear removal', 'le retrait de l’objet'), line, ({ db, step }, input) => {
    const held = lineAt(db, input);
    replaceLine(db, input.characterId, held, null);
    step.subject = held.item.name;
  }),

  /** Money too. With no `quantity`, all of it; with no `toId`, to the party. */
  'gear.give': command(
    label('handing over', 'la remise'),
    line.extend({ toId: rowId.nullable().default(null), quantity: z.int().min(1).max(mostCoins).optional() }),
    (context, { toId, quantity, ...from }) => {
      const held = lineAt(context.db, from);
      handOver(context, from.characterId, held, quantity ?? Math.max(1, held.item.quantity ?? 1), toId);
    },
  ),
};
