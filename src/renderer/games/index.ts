import type { PartsByGame } from '../app/game-parts';
import { sigil } from './sigil/parts';
import { sum } from './sum/parts';

export const partsByGame: PartsByGame = { sigil, sum };
