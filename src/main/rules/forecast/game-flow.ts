import type { Lever } from '@shared/campaign/forecast';
import type { Rulebook } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import type { Field, Fighter } from './field';
import type { BegunAttack, Contender } from './position';

/** The choices that a GM would make in a game's fight, on one field. */
export interface Moves<Own extends Sheet = Sheet> {
  /** Before the turns. `declaring` is false once that time is past, and `active` is about to attack. */
  openRound?(declaring: boolean, active?: Fighter<Own>): void;
  attack(attacker: Fighter<Own>): void;
  finish(attacker: Fighter<Own>, target: Fighter<Own>, begun: BegunAttack): void;
}

/** What a forecast needs of each game. */
export interface GameFlow<Own extends Sheet = Sheet> {
  moves(field: Field<Own>): Moves<Own>;
  /** Those that their attack and their defence are rolled on. */
  scoresUsed(contender: Contender<Own>, rules: Rulebook): string[];
  /** Their sheet with a better weapon or armour, or a worse one. Null if they have none to change. */
  equipped(
    contender: Contender<Own>,
    lever: Extract<Lever, 'weapon' | 'armour'>,
    by: number,
    rules: Rulebook,
  ): Own | null;
  /** Their sheet with so many points more in these scores. */
  skilled(sheet: Own, scores: string[], by: number): Own;
}

export function raised(held: Sheet['scores'], scores: string[], by: number): Sheet['scores'] {
  return Object.fromEntries(
    Object.entries(held).map(([id, value]) => [id, scores.includes(id) ? value + by : value]),
  );
}
