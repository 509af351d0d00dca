import type { Side } from '@shared/campaign/fights';
import type { Premises } from '@shared/campaign/forecast';
import { refuse } from '@shared/problems';
import { scoresOf } from '../rulebook';
import { systems } from '../systems';
import { isFighting } from '../turn-order';
import { flows } from './flows';
import type { Contender, Position } from './position';

/** The name that numbered copies share, unless the GM has given this one their own. */
export function sharedName({ name, copyOf }: Pick<Contender, 'name' | 'copyOf'>): string {
  return copyOf && name.startsWith(copyOf) && /^( \d+)?$/.test(name.slice(copyOf.length)) ? copyOf : name;
}

function checkSide({ cast }: Position, side: Exclude<Side, 'neutral'>): void {
  const members = cast.filter((one) => one.side === side);
  if (members.length === 0) refuse('forecast.noSide', { side });
  if (!members.some(isFighting)) refuse('forecast.decided', { side });
}

function checkScores({ cast, game, rules }: Position): void {
  const lacking = cast
    .filter((one) => isFighting(one) && one.side !== 'neutral')
    .map((one) => {
      const used = flows[game].scoresUsed(one, rules);
      const scores = scoresOf(rules, game).filter(
        ({ id }) => used.includes(id) && systems[game].sheets.scoreTotal(one.sheet, id) === null,
      );
      return { name: sharedName(one), scores: scores.map(({ name }) => name) };
    })
    .filter(({ scores }) => scores.length > 0);
  const missing = [...new Map(lacking.map((one) => [JSON.stringify(one), one])).values()];
  if (missing.length > 0) refuse('forecast.noScores', { missing });
}

/** Refuses a position that cannot be played, with what it lacks. */
export function premisesOf(position: Position): Premises {
  checkSide(position, 'foes');
  checkSide(position, 'party');
  checkScores(position);
  const { cast, round } = position;
  const fighting = cast.filter(isFighting);
  return {
    round,
    combatants: fighting.length,
    expected: cast.filter(({ expected }) => expected).map(sharedName),
    down: cast.filter(({ side, down }) => side === 'party' && down).map(sharedName),
    neutral: fighting.filter(({ side }) => side === 'neutral').map(sharedName),
    hidden: fighting.filter(({ side, hidden }) => hidden && side !== 'neutral').map(sharedName),
  };
}
