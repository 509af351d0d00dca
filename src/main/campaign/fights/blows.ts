import { z } from 'zod';
import type { Blow } from '@shared/campaign/fights';
import { count, typedDice } from '@shared/inputs';
import { label, type Label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { isTest } from '@shared/rules/rolls';
import { isFighting } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { standingRolls } from '../rolls/rolls';
import { entries } from '../sessions/entries';
import { record } from '../sessions/record';
import { activeIn, exchanges, fighterIn, type Exchange, type FightState, type Fighter } from './fights';
import { setWound } from './wounds';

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
  return exchanges.where(db, 'fightId = ? AND round = ? ORDER BY id', fightId, round);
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

export function beginExchange(
  db: Db,
  { fight }: FightState,
  attacker: Fighter,
  target: Fighter,
  progress: Exchange['progress'],
): Exchange {
  return exchanges.insert(db, {
    fightId: fight.id,
    round: fight.round,
    attackerId: attacker.id,
    targetId: target.id,
    attackerCharacterId: attacker.characterId,
    targetCharacterId: target.characterId,
    who: attacker.name,
    target: target.name,
    progress,
  });
}

/** Real damage dice, or their total. With neither, the app rolls. */
export const damageRoll = z.object({ dice: typedDice, total: count.optional() });
export type DamageRoll = z.infer<typeof damageRoll>;

/** Damage that was typed may be mistyped, so it undoes without the rest of its exchange. */
export function nameTypedDamage({ step }: Context): void {
  step.label = label('damage', 'les dégâts');
  step.mergeKey = null;
}

/** How a game's blow is changed once it has been settled. */
export interface BlowCorrections {
  /** `dice` is 0 when they cannot be typed one digit each. The total of a `pool` is its successes. */
  damageDice(db: Db, exchange: Exchange): { name: Label; dice: number; pool: boolean };
  withDamage(context: Context, exchange: Exchange, given: DamageRoll): Blow;
  overruled(context: Context, exchange: Exchange, hit: boolean): Blow;
}

/** What a correction did to an attack, which may be far from the screen. */
export interface BlowChange {
  target: string;
  /** `awaited` is a hit whose defence and damage are still to be played. */
  blow: 'hit' | 'none' | 'awaited';
  damage: number;
  /** What the target has gained, or lost. */
  health: number;
}

/** Settles an exchange after the fact, or changes how it was settled: the target's health and the journal follow. */
export function setBlow(context: Context, exchange: Exchange, blow: Blow | null, secret = false): BlowChange {
  const { db } = context;
  const { id, who, target } = exchange;
  const damage = blow?.damage ?? 0;
  const { change, down } = setWound(db, exchange, damage);
  const old = exchange.entryId === null ? null : entries.update(db, exchange.entryId, { struck: true });
  const hadFelled = exchange.blow !== null && old?.facts.kind === 'blow' && old.facts.felled;
  const felled = down && damage > 0 && (change < 0 || hadFelled);
  // A line that was deleted may have been GM-only, and is not told to the players again.
  const untold = old ? old.secret : Boolean(exchange.blow ?? exchange.progress.withdrawn);
  const subjects = [exchange.attackerCharacterId, exchange.targetCharacterId].filter((one) => one !== null);
  const entry =
    blow &&
    record(
      context,
      { about: 'fight', kind: 'blow', who, target, blow, felled },
      { subjects, secret: secret || untold },
    );
  if (entry && old?.starred) entries.update(db, entry.id, { starred: true });
  exchanges.update(db, id, { blow, entryId: entry?.id });
  return { target, blow: blow?.hit ? 'hit' : 'none', damage, health: change };
}

/** Settles an exchange on the Table. It hurts now, whatever has healed since its first die, and bears today's names. */
export function landBlow(context: Context, fightState: FightState, exchange: Exchange, blow: Blow): void {
  const who = fighterIn(fightState, exchange.attackerId).name;
  const target = fighterIn(fightState, exchange.targetId).name;
  setBlow(context, exchanges.update(context.db, exchange.id, { who, target, wound: 0 }), blow);
}

/** Someone leaves: the attacks on them that are half played go, and those that are over can still be corrected. */
export function dropOpenAttacksOn(db: Db, targetId: number): void {
  for (const { id } of exchanges.where(db, 'targetId = ? AND blow IS NULL', targetId)) {
    const tests = standingRolls(db, 'exchangeId', id);
    const stopped = tests.some(
      ({ part, outcome }) => isTest(outcome) && outcome.success === (part === 'defence'),
    );
    if (!stopped) exchanges.delete(db, id);
  }
}
