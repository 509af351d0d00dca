import type { SheetList } from '@shared/campaign/roster';
import type { Game } from '@shared/rules/games';
import { systems } from '@main/rules/systems';
import { nameAndFigure } from '@main/rules/typed-figure';

function newArmour(typed: string): object {
  const { name, figure } = nameAndFigure(typed);
  return { name, protection: figure };
}

/** Fills in what the GM did not give. As on paper, a figure may follow the name: `Revolver 2D+1`. */
export function newLine(game: Game, list: SheetList, given: Record<string, unknown>): object {
  if (list === 'skills') return { level: 1, ...given };
  if (list === 'talents') return { score: 'strength', bonus: 5, ...given };
  const { name, ...rest } = given;
  if ((list !== 'weapons' && list !== 'armour') || typeof name !== 'string') return given;
  return { ...(list === 'armour' ? newArmour(name) : systems[game].sheets.newWeapon(name)), ...rest };
}
