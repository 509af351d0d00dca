import { refuse } from '@shared/problems';
import type { Pool } from '@shared/rules/rolls';
import { checkCount, faceOf, type Dice, type Die } from '../dice/dice';

export function isSuccess(face: number): boolean {
  return face >= 8;
}

/** How many dice a pool takes, given the faces so far: its size, and one more for each 10. */
export function diceNeeded(size: number, faces: number[]): number {
  let needed = size;
  for (const [index, face] of faces.entries()) if (index < needed && face === 10) needed++;
  return needed;
}

function poolOf(size: number, faces: number[]): Pool {
  return { size, faces, successes: faces.filter(isSuccess).length };
}

/** Rolls whatever the typed faces leave unrolled. */
export function finishPool(size: number, typed: number[], die: Die): Pool {
  const faces = typed.map((face) => faceOf(face, 10));
  let needed = diceNeeded(size, faces);
  while (faces.length < needed) {
    const face = die(10);
    faces.push(face);
    if (face === 10) needed++;
  }
  checkCount(needed, faces.length);
  return poolOf(size, faces);
}

export function rollPool(size: number, dice: Dice): Pool {
  if (!Array.isArray(dice)) return finishPool(size, [], dice);
  const faces = dice.map((face) => faceOf(face, 10));
  const needed = diceNeeded(size, faces);
  if (faces.length < needed && needed > size) refuse('dice.poolTooFew', { needed, given: faces.length });
  checkCount(needed, faces.length);
  return poolOf(size, faces);
}

/** Since a 10 explodes, any number of successes is possible from one die up. */
export function announcedPool(size: number, successes: number): Pool {
  if (size === 0 && successes > 0) refuse('dice.noDiceNoSuccess');
  return { size, faces: null, successes };
}

/** Each die is worth 0.3 + 0.03 + 0.003 … successes. */
export function meanSuccesses(size: number): number {
  return size / 3;
}

// Further successes from explosions are less likely than a float can tell from 0.
const longestTail = 30;

/** The chance of each number of successes, indexed by that number. */
export function successChances(size: number): Float64Array {
  const chances = new Float64Array(size + longestTail);
  chances[0] = 1;
  for (let die = 0; die < size; die++) {
    // A die fails (0.7), succeeds (0.2), or succeeds and is rolled afresh (0.1).
    let withoutDie = 0;
    let withDie = 0;
    for (let successes = 0; successes < chances.length; successes++) {
      const before = chances[successes] ?? 0;
      withDie = 0.7 * before + 0.2 * withoutDie + 0.1 * withDie;
      withoutDie = before;
      chances[successes] = withDie;
    }
  }
  return chances;
}

/** The chance of having more successes than the defender. A tie is a miss. */
export function winChance(attack: number, defence: number): number {
  const defender = successChances(defence);
  let fewer = 0;
  return successChances(attack).reduce((win, chance, successes) => {
    fewer += defender[successes - 1] ?? 0;
    return win + chance * fewer;
  }, 0);
}
