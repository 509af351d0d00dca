import type { Game, Share } from '../rules/games';
import type { PlainRoll, Pool, Term } from '../rules/rolls';

export const mostCombatants = 200;

export const sides = ['party', 'foes', 'neutral'] as const;
export type Side = (typeof sides)[number];

/** Someone surprised loses their turn this round; those who fled or surrendered take no more. */
export const footings = ['ready', 'surprised', 'fled', 'surrendered'] as const;
export type Footing = (typeof footings)[number];

/** The parts of a Sum round, in order. Any other round is all `turns`. */
export const phases = ['declare', 'ranged', 'melee', 'other'] as const;
export type Phase = (typeof phases)[number] | 'turns';

export const aims = ['none', 'limb', 'head'] as const;
export type Aim = (typeof aims)[number];

export type Split = Record<Share, number>;

/** What a Sum combatant means to do this round. */
export interface Declaration {
  action: 'melee' | 'ranged' | 'other';
  targetId: number | null;
  /** By name, so that it survives a reordering of the sheet. Null for bare hands. */
  weapon: string | null;
  /** The pool alone: equipment and states add their dice afterwards. */
  split: Split;
  aim: Aim;
  /** What an `other` action is, or what is aimed at. */
  note: string;
}

export interface Initiative {
  total: number;
  /** The dice rolled; empty when the total was given by hand. */
  faces: number[];
  terms: Term[];
}

export interface Fight {
  id: number;
  name: string;
  game: Game;
  worldId: number;
  /** Null until it starts. */
  stayId: number | null;
  status: 'prepared' | 'running' | 'paused' | 'ended' | 'leftBehind';
  /** The one fight that the Table shows. */
  onTable: boolean;
  /** A turn order and nothing else: no declarations, no exchanges. */
  orderOnly: boolean;
  /** Before it starts: the GM has asked the players' phones for their initiative. */
  initiativeAsked: boolean;
  /** 0 until it starts. */
  round: number;
  phase: Phase;
  activeId: number | null;
}

export interface Combatant {
  id: number;
  fightId: number;
  characterId: number;
  /** The name that numbered copies share. */
  copyOf: string | null;
  side: Side;
  footing: Footing;
  hidden: boolean;
  initiative: Initiative | null;
  /** The place in the order. Only a change to this combatant moves them past another. */
  rank: number;
  /** Has had, or is having, their turn in this round. */
  acted: boolean;
  /** 0, unless Back has returned to a round before the one that they joined in. */
  firstRound: number;
  /** Sum: has declared in this round. */
  declared: boolean;
  /** Sum: this round's, or until `declared`, the one on offer. */
  declaration: Declaration | null;
  /** Sum: Défense dice spent in this round. */
  defenceUsed: number;
  /** Sigil & Shadow: actions taken in this round. */
  actions: number;
}

export const presets = ['allOut', 'balanced', 'guarded', 'best'] as const;
export type Preset = (typeof presets)[number];

export const sumStages = ['attack', 'defence', 'violence'] as const;
export type SumStage = (typeof sumStages)[number];

/** The pools of a Sum exchange that have been rolled so far. */
export type SumProgress = Partial<Record<SumStage, Pool>>;

export type SigilStage = 'attack' | 'missed' | 'defence' | 'defended' | 'damage';

export interface SumBlow {
  game: 'sum';
  action: 'melee' | 'ranged';
  aim: Aim;
  note: string;
  attack: Pool;
  defence: Pool;
  violence: Pool | null;
}

export interface SigilBlow {
  game: 'sigil';
  crucial: boolean;
  dice: PlainRoll | null;
}

/** The whole of one attack. `terms` are the working of its damage. */
export type Blow = (SumBlow | SigilBlow) & {
  hit: boolean;
  damage: number;
  terms: Term[];
  /** The GM has changed its outcome or its damage. */
  corrected?: boolean;
};

/** Whether dice were rolled for its damage, which can then be corrected. */
export function hasDamageDice(blow: Blow): boolean {
  return blow.hit && ('dice' in blow || Boolean(blow.violence?.size));
}
