import type { Combatant, Phase, SigilStage, SumProgress } from '@shared/campaign/fights';
import type { CharacterKind } from '@shared/campaign/characters';
import type { Game } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import type { Actor } from '../modifiers';

/** A combatant as a forecast finds them. */
export interface Contender<OfGame extends Sheet = Sheet>
  extends Omit<Combatant, 'fightId' | 'rank'>, Actor<OfGame> {
  kind: CharacterKind;
  down: boolean;
  /** Sigil & Shadow: that of their last attack, or null for bare hands. */
  lastWeapon?: string | null;
}

/** An attack whose first dice are on the table. */
export interface BegunAttack {
  targetId: number;
  /** Sum: the pools so far. */
  progress?: SumProgress;
  /** Sigil & Shadow: what is to be rolled next. */
  stage?: SigilStage;
}

/** All that decides how a fight goes on, as plain data that can be sent to another thread. */
export interface Position {
  fightId: number;
  game: Game;
  rules: Rulebook;
  /** 0 until it starts. */
  round: number;
  phase: Phase;
  /** In rank order. */
  cast: Contender[];
  /** The turn under way. */
  turn: { id: number; attack: 'toCome' | 'over' | BegunAttack } | null;
}
