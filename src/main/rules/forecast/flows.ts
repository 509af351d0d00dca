import type { Game } from '@shared/rules/games';
import { sigilFlow } from '../sigil/forecast';
import { sumFlow } from '../sum/forecast';
import type { GameFlow } from './game-flow';

/** As a system does, a flow takes only its own game's sheets. */
export const flows: Record<Game, GameFlow> = { sigil: sigilFlow, sum: sumFlow };
