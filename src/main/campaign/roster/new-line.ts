import type { SheetList } from '@shared/campaign/roster';
import type { Game } from '@shared/rules/games';
import { likelyReach } from '@main/rules/weapon-reach';

// One digit only, so that a Colt 45 keeps its name.
const endsInDigit = /^(.*\S) +\(?\+?(\d)\)?$/;
const endsInDice = /^(.*\S) +\(?(\d+d\d*(?: ?[+-] ?\d+)?)\)?$/i;

function equipment(game: Game, list: 'weapons' | 'armour', typed: string): object {
  const inDice = game === 'sigil' && list === 'weapons';
  const [, name = typed, figure = inDice ? '1D' : '1'] =
    (inDice ? endsInDice : endsInDigit).exec(typed) ?? [];
  if (list === 'armour') return { name, protection: Number(figure) };
  const reach = likelyReach(name);
  return inDice ? { name, damage: figure, focus: reach } : { name, power: Number(figure), reach };
}

/** Fills in what the GM did not give. As on paper, a figure may follow the name: `Revolver 2D+1`. */
export function newLine(game: Game, list: SheetList, given: Record<string, unknown>): object {
  if (list === 'skills') return { level: 1, ...given };
  if (list === 'talents') return { score: 'strength', bonus: 5, ...given };
  const { name, ...rest } = given;
  if ((list !== 'weapons' && list !== 'armour') || typeof name !== 'string') return given;
  return { ...equipment(game, list, name), ...rest };
}
