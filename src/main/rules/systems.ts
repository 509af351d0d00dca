import type { Game } from '@shared/rules/games';
import type { GameSystem } from './game-system';
import { sigil } from './sigil/system';
import { sum } from './sum/system';

/** A system takes only its own sheets, tests and rolls: look it up by their `game` or `kind`. */
export const systems: Record<Game, GameSystem> = { sigil, sum };
