import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import type { LedgerLine } from '@shared/campaign/worlds';
import { count, rowId, shortText } from '@shared/inputs';
import { label, verbatim } from '@shared/language/lang';
import { nothingToLower } from '@shared/messages/remarks';
import { inField, refuse } from '@shared/problems';
import { sheet as anySheet, type Sheet } from '@shared/rules/sheets';
import {
  advancesFor,
  keyOf,
  valueOf,
  withoutAdvance,
  withValue,
  type PricedAdvance,
} from '@main/rules/advances';
import { skillTitle } from '@main/rules/build-test';
import { lookUp, skillsOf } from '@main/rules/rulebook';
import { systems } from '@main/rules/systems';
import type { Db } from '@main/storage/db';
import { command, query, type Context } from '../operation';
import { characters, sheetOf } from '../roster/characters';
import { saveEditedSheet } from '../roster/health';
import { validate } from '../validate';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { ledgerLines, payForAdvance, tellOf } from './ledger';

export interface Offer extends PricedAdvance {
  /** Names the value reached too, so that an offer which is taken twice is refused the second time. */
  key: string;
}

/** `name` answers an offer that `asks`. */
export const offerChoice = z.object({ key: z.string().max(600), name: shortText.max(200).default('') });

/** What experience can buy for a character, in the game being played and at today's prices. */
export function offersFor(db: Db, { sheets }: Character): Offer[] {
  const sheet = sheets[currentWorld(db).game];
  const advances = sheet ? advancesFor(sheet, rulebookOf(db)) : [];
  const byKey = new Map(
    advances.map((advance) => [`${keyOf(advance.what)} ${advance.from ?? 'new'} ${advance.to}`, advance]),
  );
  return [...byKey].map(([key, advance]) => ({ ...advance, key }));
}

function named(db: Db, sheet: Sheet, { asks, ...advance }: PricedAdvance, given: string): PricedAdvance {
  if (!asks) return advance;
  if (!given) inField(asks, () => refuse('input.required'));
  const { what } = advance;
  const whole: PricedAdvance =
    what.kind === 'skill'
      ? {
          ...advance,
          what: { ...what, focus: given },
          name: skillTitle(lookUp(skillsOf(rulebookOf(db), sheet.game), what.id), given),
        }
      : {
          ...advance,
          what: { ...what, ...(what.kind === 'talent' && { name: given }) },
          name: verbatim(given),
        };
  return valueOf(sheet, whole.what) === null ? whole : inField(asks, () => refuse('input.duplicate'));
}

function saveChanged(context: Context, character: Character, before: Sheet, after: Sheet): void {
  saveEditedSheet(context, character, systems[before.game].sheets.edited(before, validate(anySheet, after)));
}

/** Raises the sheet and writes the ledger's line. `price` is the GM's own, in place of the house rule's. */
export function spendExperience(
  context: Context,
  character: Character,
  choice: z.output<typeof offerChoice>,
  price?: number,
): LedgerLine {
  const { db } = context;
  const { name: who, kind } = character;
  const sheet = sheetOf(character, currentWorld(db).game);
  const { key, ...offer } =
    offersFor(db, character).find((each) => each.key === choice.key) ??
    refuse('ledger.notOffered', { name: who });
  const { price: usual, ...advance } = named(db, sheet, offer, choice.name);
  const { what, name: raised, to } = advance;
  const line = payForAdvance(context, character, advance, price ?? usual);
  saveChanged(context, character, sheet, withValue(sheet, what, to));
  const told = { who, of: what.kind, raised, to, price: price ?? usual };
  tellOf(context, line, { about: 'world', kind: 'advance', ...told }, kind !== 'player');
  context.step.subject = who;
  return line;
}

/** For a line that is being deleted: the sheet goes down by what that line raised it. */
export function takeBackAdvance(context: Context, { id, characterId, advance, skillId }: LedgerLine): void {
  if (!advance) return;
  const { db, remarks } = context;
  const later = ledgerLines.where(db, 'characterId = ? AND id > ? ORDER BY id', characterId, id);
  // A world's skill that has been given up since is off the sheet already.
  if (skillId && later.some((line) => line.skillId === skillId && line.kind !== 'purchase')) return;
  // Points add up in any order, but a level rests on the one below it.
  const restsOnIt = ({ advance: next }: LedgerLine): boolean =>
    next?.game === advance.game &&
    next.what.kind === 'skill' &&
    advance.what.kind === 'skill' &&
    next.what.id === advance.what.id &&
    (keyOf(next.what) === keyOf(advance.what) ? next.to > advance.to : advance.to === 0);
  if (later.some(restsOnIt)) refuse('ledger.raisedSince', { name: advance.name });
  const character = characters.get(db, characterId);
  const sheet = character.sheets[advance.game];
  const lowered = sheet && withoutAdvance(sheet, advance);
  if (lowered) saveChanged(context, character, sheet, lowered);
  else remarks.push(nothingToLower(character.name, advance.name));
}

export const advanceOperations = {
  'ledger.offers': query(z.object({ characterId: rowId }), ({ db }, { characterId }) =>
    characters.where(db, 'id = ?', characterId).flatMap((character) => offersFor(db, character)),
  ),

  'ledger.spend': command(
    label('experience spent', 'la dépense d’expérience'),
    offerChoice.extend({ characterId: rowId, price: count.optional() }),
    (context, { characterId, price, ...choice }) =>
      spendExperience(context, characters.get(context.db, characterId), choice, price),
  ),
};
