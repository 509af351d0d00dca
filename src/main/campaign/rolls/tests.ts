import type { Character } from '@shared/campaign/characters';
import { inField, refuse } from '@shared/problems';
import type { Term, Test, TestRoll } from '@shared/rules/rolls';
import type { TestRequest } from '@shared/rules/test-request';
import { gameTraits } from '@shared/rules/traits';
import { buildTest } from '@main/rules/build-test';
import { diceFrom } from '@main/rules/dice/dice';
import { rollTest } from '@main/rules/judge';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { changeBones } from '../roster/bones';
import { actorOf, characters } from '../roster/characters';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { actionCost, countAction } from './actions';
import { asRecovery, followRecovery } from './recovery';
import { saveRoll, type Roll } from './rolls';

/** The working and the target, with the character's states applied. `more` is what the situation adds. */
export function prepareTest(
  db: Db,
  request: TestRequest,
  more: Term[] = [],
): { character: Character | null; test: Test } {
  const game = request.game ?? currentWorld(db).game;
  const character = request.characterId ? characters.get(db, request.characterId) : null;
  const actor = character && request.base === undefined ? actorOf(db, character, game) : null;
  return {
    character,
    test: buildTest(game, actor, request, rulebookOf(db), [...more, ...actionCost(db, request)]),
  };
}

export interface TestOptions extends Partial<
  Pick<Roll, 'secret' | 'purpose' | 'taskId' | 'exchangeId' | 'part' | 'opposedId'>
> {
  /** Real dice, as typed. */
  dice?: string;
  more?: Term[];
  /** Other characters that the purpose names. */
  subjects?: number[];
}

function buyAdvantage(db: Db, { boneFrom, advantage }: TestRequest): Character | undefined {
  if (boneFrom === undefined) return undefined;
  if (advantage) refuse('bones.advantageHeld');
  const payer = characters.get(db, boneFrom);
  changeBones(db, payer, -1);
  return payer;
}

/** The one way in which any feature rolls a test. */
export function makeTest(context: Context, request: TestRequest, options: TestOptions = {}): Roll<TestRoll> {
  const { db, die } = context;
  const { dice, more, subjects = [], ...links } = options;
  const { character, test } = prepareTest(db, request, more);
  const outcome = inField('dice', () => rollTest(test, diceFrom(dice, die), rulebookOf(db)));
  const payer = gameTraits[test.kind].bones ? buyAdvantage(db, request) : undefined;
  const row = {
    ...links,
    ...(request.recovery && !links.part && asRecovery(db, character?.id)),
    characterId: character?.id,
    who: character?.name,
    outcome,
    typed: dice !== undefined,
  };
  const roll = saveRoll(context, row, {
    boneFrom: payer?.name,
    subjects: payer ? [...subjects, payer.id] : subjects,
  });
  countAction(db, request);
  followRecovery(context, roll);
  return roll;
}
