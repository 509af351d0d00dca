import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import { count, rowId, shortText, typedDice } from '@shared/inputs';
import type { Description } from '@shared/journal/description';
import { label, type Lang } from '@shared/language/lang';
import { attempt, refuse } from '@shared/problems';
import type { Term, Test } from '@shared/rules/rolls';
import { bonesOf } from '@shared/rules/sheet-parts';
import { testRequest, type TestRequest } from '@shared/rules/test-request';
import { buildTest } from '@main/rules/build-test';
import { testOdds } from '@main/rules/judge';
import type { Db } from '@main/storage/db';
import { answer, answerAsk, askedTests, asksOfSession, isAwaited, termsOf, testsOf } from '../asks/asks';
import { correct } from '../corrections/operations';
import { actionCost } from '../rolls/actions';
import { rolls, type Roll } from '../rolls/rolls';
import { canSwap, reroll, swap, whyNoReroll } from '../rolls/supersede';
import { makeTest } from '../rolls/tests';
import { actorOf } from '../roster/characters';
import { moveBones } from '../roster/condition-operations';
import { entries } from '../sessions/entries';
import { openSession } from '../sessions/sessions';
import { asKnown } from '../visibility/own';
import { publicEntry } from '../visibility/public-entries';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { seatCommand, seatQuery, type Viewer } from './seat';

interface Chance {
  test: Test;
  success: number;
}

/** A test before it is rolled, as its player knows it. `withBone` is null unless a Bone would change it. */
export interface Chances {
  plain: Chance;
  withBone: Chance | null;
}

export function chancesOf(db: Db, character: Character, request: TestRequest, more: Term[] = []): Chances {
  const book = rulebookOf(db);
  const game = request.game ?? currentWorld(db).game;
  const actor = request.base === undefined ? asKnown(actorOf(db, character, game)) : null;
  const chanceOf = (asked: TestRequest): Chance => {
    const test = buildTest(game, actor, asked, book, [...more, ...actionCost(db, request)]);
    const odds = testOdds(test, book);
    return { test, success: 'success' in odds ? odds.success : 0 };
  };
  const mayBuy = !request.advantage && bonesOf(character.sheets[game])?.bones;
  return {
    plain: chanceOf(request),
    withBone: mayBuy ? chanceOf({ ...request, boneFrom: character.id }) : null,
  };
}

export function boneOf({ id }: Character, bone: boolean): Pick<TestRequest, 'boneFrom'> {
  return bone ? { boneFrom: id } : {};
}

export interface OwnAsk extends Chances {
  purpose: string;
  /** Only the GM will read the result. */
  blind: boolean;
  /** Null once they have answered, while a task's roll waits for the others. */
  ticket: string | null;
}

export function asksOf({ db, character, offer }: Viewer): OwnAsk[] {
  return asksOfSession(db).flatMap((ask) => {
    const own = testsOf(db, ask.id).find(({ characterId }) => characterId === character.id);
    if (!own || (own.answer && ask.taskId === null) || !isAwaited(db, ask)) return [];
    const chances = attempt(() => chancesOf(db, character, own.request));
    if (!chances.ok) return [];
    const { purpose, secret: blind } = termsOf(db, ask);
    const ticket = own.answer ? null : offer('seat.answer', { askTestId: own.id });
    return [{ ...chances.value, purpose: blind ? '' : purpose, blind, ticket }];
  });
}

export interface OwnRoll {
  description: Record<Lang, Description>;
  reroll: string | null;
  swap: string | null;
}

/** The latest of this session that is public: a roll that the GM makes for them in secret changes nothing here. */
export function latestRollOf({ db, character, offer }: Viewer): OwnRoll | null {
  const roll = rolls.find(db, 'characterId = ? AND standing AND NOT secret ORDER BY id DESC', character.id);
  const entry = roll && entries.find(db, "rollId = ? AND facts ->> 'kind' = 'rolled'", roll.id);
  const told = entry && entry.sessionId === openSession(db)?.id && publicEntry(entry);
  if (!roll || !told) return null;
  if (character.dead) return { description: told.description, reroll: null, swap: null };
  const hindrance = whyNoReroll(db, roll)?.code;
  // The later roll is then a secret one, and the offer must not vanish because of it.
  const mayReroll = !hindrance || (hindrance === 'roll.notLatest' && bonesOf(character.sheets.sigil)?.bones);
  return {
    description: told.description,
    reroll: mayReroll ? offer('seat.reroll', { rollId: roll.id }) : null,
    swap: canSwap(roll) ? offer('seat.swap', { rollId: roll.id }) : null,
  };
}

function own<Row extends Pick<Roll, 'characterId'>>({ id }: Character, row: Row): Row {
  return row.characterId === id ? row : refuse('operation.forbidden');
}

/** What a player may say of a test of their own. All of it is in the working, for the GM to see. */
const request = testRequest.pick({
  score: true,
  skill: true,
  focus: true,
  difficulty: true,
  modifier: true,
  advantage: true,
  disadvantage: true,
});

export const seatRollOperations = {
  'seat.preview': seatQuery(z.object({ request }), (db, character, input) =>
    chancesOf(db, character, input.request),
  ),

  'seat.roll': seatCommand(label('roll', 'le jet'), answer.extend({ request }), (context, character, input) =>
    makeTest(
      context,
      { ...input.request, characterId: character.id, ...boneOf(character, input.bone) },
      { dice: input.dice },
    ),
  ),

  'seat.answer': seatCommand(
    label('roll', 'le jet'),
    answer.extend({ askTestId: rowId }),
    (context, character, { askTestId, dice, bone }) =>
      answerAsk(context, own(character, askedTests.get(context.db, askTestId)), { dice, bone }),
  ),

  'seat.reroll': seatCommand(
    label('reroll', 'la relance'),
    z.object({ rollId: rowId, dice: typedDice }),
    (given, character, { rollId, dice }) =>
      correct(given, rollId, (context, old) => reroll(context, own(character, old), dice)),
  ),

  'seat.swap': seatCommand(
    label('dice swap', 'l’inversion des dés'),
    z.object({ rollId: rowId }),
    (given, character, { rollId }) =>
      correct(given, rollId, (context, old) => swap(context, own(character, old))),
  ),

  'seat.spendBones': seatCommand(
    label('Bone spent', 'l’os dépensé'),
    z.object({ cost: count, power: shortText }),
    (context, { id }, { cost, power }) => moveBones(context, id, 0 - cost, power),
  ),
};
