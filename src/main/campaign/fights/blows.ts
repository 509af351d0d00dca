import type { Blow } from '@shared/campaign/fights';
import { refuse } from '@shared/problems';
import { isFighting } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { standingRolls } from '../rolls/rolls';
import { applyHealthChange } from '../roster/health';
import {
  activeIn,
  exchanges,
  fighterIn,
  recordFight,
  type Exchange,
  type FightState,
  type Fighter,
} from './fights';

export function attackerIn(fightState: FightState): Fighter {
  const active = activeIn(fightState);
  return active && isFighting(active) && fightState.fight.phase !== 'declare' && !fightState.fight.orderOnly
    ? active
    : refuse('fight.noTurn');
}

/** Their latest exchange of this round, settled or not. */
export function exchangeOf(db: Db, { fight }: FightState, attacker: Fighter): Exchange | undefined {
  return exchanges.find(db, 'attackerId = ? AND round = ? ORDER BY id DESC', attacker.id, fight.round);
}

export function exchangesOfRound(db: Db, fightId: number, round: number): Exchange[] {
  const inFight = 'attackerId IN (SELECT id FROM combatant WHERE fightId = ?)';
  return exchanges.where(db, `${inFight} AND round = ? ORDER BY id`, fightId, round);
}

/** What these exchanges have cost a combatant: Défense dice in Sum, actions in Sigil & Shadow. */
export function spentIn(db: Db, played: Exchange[], id: number): { defenceUsed: number; actions: number } {
  const spent = { defenceUsed: 0, actions: 0 };
  for (const { id: exchangeId, attackerId, targetId, progress } of played) {
    if (targetId === id) spent.defenceUsed += progress.defence?.size ?? 0;
    const part = attackerId === id ? 'attack' : targetId === id && 'defence';
    if (part && standingRolls(db, 'exchangeId', exchangeId).some((roll) => roll.part === part))
      spent.actions++;
  }
  return spent;
}

/** The stages of one exchange undo as one. */
export function nameStep({ step }: Context, exchange: Exchange, attacker: Fighter): void {
  step.subject = attacker.name;
  step.mergeKey = `exchange ${exchange.id}`;
}

/** Settles an exchange: the damage is applied, kept on its row and told. */
export function landBlow(context: Context, fightState: FightState, exchange: Exchange, blow: Blow): void {
  const attacker = fighterIn(fightState, exchange.attackerId);
  const target = fighterIn(fightState, exchange.targetId);
  const change =
    blow.damage > 0 &&
    applyHealthChange(context.db, target.character, blow.game, fightState.rules, -blow.damage);
  const felled = change && change.turned === 'down';
  exchanges.update(context.db, exchange.id, { blow });
  recordFight(
    context,
    { kind: 'blow', who: attacker.name, target: target.name, blow, felled },
    attacker,
    target,
  );
}
