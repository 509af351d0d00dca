import type { Character } from '@shared/campaign/characters';
import { refuse } from '@shared/problems';
import { isFighting } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import { fightOnTable, fightStateOf, type Fighter, type FightState } from '../fights/fights';
import { publicCombatant, type PublicCombatant } from '../fights/public-fight';

/** A player's place in the fight on the Table. */
export interface Post {
  fightState: FightState;
  me: Fighter;
}

/** A fight that is only prepared is a secret, until the GM asks for initiative. */
export function postOf(db: Db, { id }: Character): Post | null {
  const fight = fightOnTable(db);
  if (!fight || !(fight.status === 'running' || fight.initiativeAsked)) return null;
  const fightState = fightStateOf(db, fight);
  const me = fightState.order.find(({ characterId }) => characterId === id);
  return me && isFighting(me) ? { fightState, me } : null;
}

/** For an act: it comes too late if they are no longer where it needs them. */
export function postFor(db: Db, character: Character, holds: (post: Post) => unknown): Post {
  const post = postOf(db, character);
  return post && holds(post) ? post : refuse('seat.late');
}

/** For what is offered to them, in which nobody hidden may count. */
export function fightAsSeen({ fightState, me }: Post): FightState {
  return { ...fightState, order: fightState.order.filter((one) => one === me || !one.hidden) };
}

/** Their opponents first. Nobody hidden is among them. */
function targetsOf({ fightState, me }: Post): Fighter[] {
  return fightState.order
    .filter((other) => other.id !== me.id && !other.hidden && isFighting(other))
    .sort((a, b) => Number(a.side === me.side) - Number(b.side === me.side));
}

export function checkSeen(post: Post, targetId: number | undefined): void {
  if (targetId !== undefined && !targetsOf(post).some(({ id }) => id === targetId)) refuse('seat.late');
}

export interface Target extends Pick<PublicCombatant, 'name' | 'health'> {
  ally: boolean;
  /** The one that is offered first. */
  chosen: boolean;
  /** Of the act, made on this target. */
  ticket: string;
}

export function offerTargets(
  post: Post,
  chosenId: number | null,
  ticketFor: (targetId: number) => string,
): Target[] {
  return targetsOf(post).map((target) => ({
    name: target.name,
    health: publicCombatant(post.fightState, target).health,
    ally: target.side === post.me.side,
    chosen: target.id === chosenId,
    ticket: ticketFor(target.id),
  }));
}

/** Whoever else is in an exchange. One that a hidden combatant is part of is the GM's to play. */
export function seenIn({ fightState }: Post, id: number | null): Fighter | undefined {
  return fightState.order.find((fighter) => fighter.id === id && !fighter.hidden);
}

/** Whose attack is being played, if any. */
export function attackerOf({ fightState: { fight, order } }: Post): Fighter | undefined {
  if (fight.status !== 'running' || fight.orderOnly || fight.phase === 'declare') return undefined;
  return order.find((fighter) => fighter.id === fight.activeId && isFighting(fighter));
}
