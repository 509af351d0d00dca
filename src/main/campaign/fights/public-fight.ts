import type { Character } from '@shared/campaign/characters';
import { phases, type Footing, type Phase, type Side } from '@shared/campaign/fights';
import type { Label } from '@shared/language/lang';
import { tracksOf } from '@main/rules/health';
import { isFighting, nextTurn, phaseOf, whoIsNext, type Turn } from '@main/rules/turn-order';
import type { Db } from '@main/storage/db';
import { isSecretAttack } from '../visibility/attacks';
import { exchangesOfRound } from './blows';
import { fightStateOf, fightOnTable, type Exchange, type FightState, type Fighter } from './fights';

export interface PublicCombatant extends Pick<Character, 'name' | 'portrait' | 'colour'> {
  side: Side;
  footing: Footing;
  health: 'unhurt' | 'hurt' | 'badlyHurt' | 'down';
  /** Figures are for player characters only. */
  points: { current: number; max: number } | null;
  states: Label[];
  /** The place in the order of whom they attack in this round. */
  target: number | null;
  up: boolean;
  next: boolean;
}

export interface PublicFight {
  name: string;
  round: number;
  phase: Phase;
  order: PublicCombatant[];
}

/** During a hidden turn the highlight is already on the next visible one, or still on the round's last. */
function visibleTurn({ fight, order }: FightState, seen: Fighter[]): Turn<Fighter> | null {
  const { phase, activeId } = fight;
  const active = order.find(({ id }) => id === activeId);
  if (!active?.hidden) return active ? { who: active, phase } : null;
  const coming = nextTurn(seen, phase);
  if (coming) return coming;
  const done = seen
    .filter(({ acted }) => acted)
    .map((who) => ({ who, phase: phase === 'turns' ? phase : phaseOf(who) }));
  const inOrder: Phase[] = [...phases];
  return done.sort((a, b) => inOrder.indexOf(a.phase) - inOrder.indexOf(b.phase)).at(-1) ?? null;
}

export function publicCombatant(
  { rules }: FightState,
  fighter: Fighter,
): Omit<PublicCombatant, 'target' | 'up' | 'next'> {
  const { name, character, side, footing, down, sheet, states } = fighter;
  const { current = 0, max = 0 } = tracksOf(sheet, rules)[0] ?? {};
  const wounded = current * 2 > max ? 'hurt' : 'badlyHurt';
  return {
    name,
    portrait: character.portrait,
    colour: character.colour,
    side,
    footing,
    health: down ? 'down' : current === max ? 'unhurt' : wounded,
    points: character.kind === 'player' ? { current, max } : null,
    states: states.filter(({ secret }) => !secret).map((state) => state.name),
  };
}

/** That of their latest attack, or else the one that they have declared. What is only on offer is the GM's. */
function targetIdOf(db: Db, fighter: Fighter, latest: Exchange | undefined): number | null {
  const { declared, declaration } = fighter;
  if (!isFighting(fighter)) return null;
  if (latest) return isSecretAttack(db, latest) ? null : latest.targetId;
  return declared && declaration && declaration.action !== 'other' ? declaration.targetId : null;
}

/** The fight under way as the players may see it: as if its hidden combatants did not exist. */
export function publicFight(db: Db): PublicFight | null {
  const fight = fightOnTable(db);
  if (fight?.status !== 'running') return null;
  const fightState = fightStateOf(db, fight);
  const seen = fightState.order.filter(({ hidden }) => !hidden);
  const turn = visibleTurn(fightState, seen);
  const phase = turn?.phase ?? (fight.phase === 'turns' ? 'turns' : 'declare');
  const begun = seen.map((fighter) =>
    fighter.id === turn?.who.id && phase !== 'declare' ? { ...fighter, acted: true } : fighter,
  );
  const next = whoIsNext(begun, phase, turn?.who.id ?? null);
  const places = new Map<number | null, number>(seen.map(({ id }, place) => [id, place]));
  const latest = new Map(exchangesOfRound(db, fight.id, fight.round).map((one) => [one.attackerId, one]));
  const order = seen.map((fighter) => ({
    ...publicCombatant(fightState, fighter),
    target: places.get(targetIdOf(db, fighter, latest.get(fighter.id))) ?? null,
    up: fighter.id === turn?.who.id,
    next: fighter.id === next?.id,
  }));
  return { name: fight.name, round: fight.round, phase, order };
}
