import type { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import { isAbandoned } from '@shared/campaign/sessions';
import { rowId } from '@shared/inputs';
import type { Label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { command, openTo, query, type Command, type Context, type Query } from '../operation';
import { characters } from '../roster/characters';
import { lastEndedSession, openSession } from '../sessions/sessions';

/**
 * Offers an act to a phone, and gives the ticket that it must send with it. `fixed` is the part of the input that the
 * phone neither sees nor chooses. The ticket is void once it is used, or once `moment` has passed.
 */
export type Offer = (name: `seat.${string}`, fixed?: object, moment?: unknown) => string;

/** What the GM lets this player do. */
export interface Allowed {
  editing: boolean;
  spending: boolean;
}

/** One phone's point of view. */
export interface Viewer {
  db: Db;
  now: Date;
  character: Character;
  allowed: Allowed;
  offer: Offer;
}

/** The dead keep their seat. Whoever is archived, deleted or made an NPC loses it, until that is undone. */
export function seatedCharacter(db: Db, id: number): Character | undefined {
  return characters.find(db, "id = ? AND kind = 'player' AND NOT archived", id);
}

function ownCharacter(db: Db, input: object): Character {
  return seatedCharacter(db, (input as { characterId: number }).characterId) ?? refuse('operation.forbidden');
}

/** The table stays open while the players spend their points, and an idle tap must not start the next session. */
function isEveningOver({ db, now }: Context): boolean {
  const endedAt = !openSession(db) && lastEndedSession(db)?.endedAt;
  return endedAt ? !isAbandoned(endedAt, now) : false;
}

const own = { characterId: rowId };

/** For a seat alone, whose transport gives the `characterId`. */
export function seatQuery<Schema extends z.ZodObject, Value>(
  input: Schema,
  run: (db: Db, character: Character, input: z.output<Schema>) => Value,
): Query<Schema, Value> {
  const schema = input.extend(own) as unknown as Schema;
  return openTo(
    ['seat'],
    query(schema, ({ db }, given) => run(db, ownCharacter(db, given), given)),
  );
}

/** The same, for an act. It answers nothing, since what a rule gives back may be secret, and its step bears their name. */
export function seatCommand<Schema extends z.ZodObject>(
  label: Label,
  input: Schema,
  run: (context: Context, character: Character, input: z.output<Schema>) => unknown,
): Command<Schema, void> {
  const schema = input.extend(own) as unknown as Schema;
  return openTo(
    ['seat'],
    command(label, schema, (context, given) => {
      const character = ownCharacter(context.db, given);
      const over = isEveningOver(context);
      run(context, character, given);
      if (over && openSession(context.db)) refuse('seat.sessionOver');
      context.step.subject = context.step.player = character.name;
    }),
  );
}
