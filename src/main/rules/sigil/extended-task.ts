import type { SigilRules } from '@shared/house-rules';
import type { SigilTest } from '@shared/rolls';
import { everySigilRoll } from './test';

export const fewestAttempts = 2;
export const mostAttempts = 5;

/** The chance that the successes of so many rolls add up to each total, indexed by that total. */
export function progressChances(test: SigilTest, attempts: number, rules: SigilRules): Float64Array {
  const gains = new Map<number, number>();
  for (const { success, roll } of everySigilRoll(test, rules)) {
    const gain = success ? roll : 0;
    gains.set(gain, (gains.get(gain) ?? 0) + 0.01);
  }
  let chances = Float64Array.of(1);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const next = new Float64Array(chances.length + 100);
    for (const [gain, chance] of gains) {
      for (let total = 0; total < chances.length; total++) {
        next[total + gain] = (next[total + gain] ?? 0) + (chances[total] ?? 0) * chance;
      }
    }
    chances = next;
  }
  return chances;
}

export function finishChance(test: SigilTest, score: number, attempts: number, rules: SigilRules): number {
  if (score <= 0) return 1;
  const enough = progressChances(test, attempts, rules).subarray(score);
  return Math.min(
    1,
    enough.reduce((total, chance) => total + chance, 0),
  );
}
