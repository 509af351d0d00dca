import type { Term } from '@shared/rules/rolls';
import type { TestRequest } from '@shared/rules/test-request';
import { actionPenalty } from '@main/rules/sigil/exchange';
import type { Db } from '@main/storage/db';
import { rulebookOf } from '../worlds/campaign';

/** Their place in the fight under way, when this test is one of their actions in it. */
function actorOf(
  db: Db,
  { asAction, characterId }: TestRequest,
): { id: number; actions: number } | undefined {
  if (!asAction || !characterId) return undefined;
  return db.get(
    `SELECT combatant.id, actions FROM combatant JOIN fight ON fight.id = fightId
     WHERE characterId = ? AND status = 'running' AND game = 'sigil'`,
    characterId,
  );
}

/** What the actions already taken in this round cost the test. */
export function actionCost(db: Db, request: TestRequest): Term[] {
  const actor = actorOf(db, request);
  return actor ? [actionPenalty(actor.actions, rulebookOf(db).sigil)] : [];
}

export function countAction(db: Db, request: TestRequest): void {
  const actor = actorOf(db, request);
  if (actor) db.run('UPDATE combatant SET actions = actions + 1 WHERE id = ?', actor.id);
}
