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
  /** Not in the fight yet. */
  expected?: true;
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

/** Someone who would join the fight. `id` must be no combatant's. */
export function newcomer(
  id: number,
  who: Pick<Contender, 'name' | 'copyOf' | 'kind' | 'side' | 'hidden' | 'sheet' | 'states'>,
): Contender {
  const { name, copyOf, kind, side, hidden, sheet, states } = who;
  return {
    ...{ id, characterId: id, name, copyOf, kind, side, hidden, sheet, states, expected: true },
    ...{ down: false, footing: 'ready', initiative: null, acted: false, firstRound: 0 },
    ...{ declared: false, declaration: null, defenceUsed: 0, actions: 0 },
  };
}
