import { createHash } from 'node:crypto';
import type { Die } from '@main/rules/dice/dice';

/** The same faces for the same seed, on any machine. Never for play. */
export function seededDie(seed: number): Die {
  let rolled = 0;
  return (sides) => (createHash('md5').update(`${seed} ${rolled++}`).digest().readUInt32BE() % sides) + 1;
}
