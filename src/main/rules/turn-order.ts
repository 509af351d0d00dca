import { phases, type Combatant, type Declaration, type Footing, type Phase } from '@shared/campaign/fights';

/** What the turn order needs to know of a combatant. Lists of them are in rank order. */
export interface Turnable extends Pick<Combatant, 'id' | 'footing' | 'acted' | 'declared' | 'declaration'> {
  down: boolean;
}

export interface Turn<Who> {
  who: Who;
  phase: Phase;
}

/** Neither down, fled nor surrendered. */
export function isFighting({ down, footing }: Pick<Turnable, 'down' | 'footing'>): boolean {
  return !down && (footing === 'ready' || footing === 'surprised');
}

export function canAct({ down, footing }: Turnable): boolean {
  return !down && footing === 'ready';
}

/** Someone who joined after the declarations acts with “everything else”. */
export function phaseOf({ declared, declaration }: Turnable): Declaration['action'] {
  return declared && declaration ? declaration.action : 'other';
}

function isWaiting(who: Turnable): boolean {
  return canAct(who) && !who.acted;
}

/** Those who have yet to act in this round, in the order of their turns. */
export function turnsLeft<Who extends Turnable>(order: Who[], phased: boolean): Who[] {
  if (!phased) return order.filter(isWaiting);
  const turns: Who[] = [];
  for (const phase of phases)
    for (const who of order) if (isWaiting(who) && phaseOf(who) === phase) turns.push(who);
  return turns;
}

/**
 * The next turn of this round, or null when it is over. It goes by who has acted, not by a position in the
 * list: however the list changes, nobody is skipped and nobody acts twice.
 */
export function nextTurn<Who extends Turnable>(order: Who[], phase: Phase): Turn<Who> | null {
  const toDeclare = phase === 'declare' && order.find((who) => isWaiting(who) && !who.declared);
  if (toDeclare) return { who: toDeclare, phase };
  const [who] = turnsLeft(order, phase !== 'turns');
  return who ? { who, phase: phase === 'turns' ? phase : phaseOf(who) } : null;
}

/** Surprise costs one round. */
export function footingNextRound(footing: Footing): Footing {
  return footing === 'surprised' ? 'ready' : footing;
}

/** Who follows the active combatant, in this round or at the top of the next. */
export function whoIsNext<Who extends Turnable>(
  order: Who[],
  phase: Phase,
  activeId: number | null,
): Who | undefined {
  const after = order.map((who) =>
    who.id === activeId && phase === 'declare' ? { ...who, declared: true } : who,
  );
  return nextTurn(after, phase)?.who ?? order.find(isFighting);
}

/** `standings` are the initiative, then its tie-breaks. Negative when `a` acts first; 0 keeps their order. */
export function byStanding(a: number[], b: number[]): number {
  if (a.length === 0 || b.length === 0) return b.length - a.length;
  const index = a.findIndex((value, at) => value !== b[at]);
  return index < 0 ? 0 : (b[index] ?? 0) - (a[index] ?? 0);
}
