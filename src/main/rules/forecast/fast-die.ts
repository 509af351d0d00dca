import type { Die } from '../dice/dice';

/** The same faces for the same seed, millions of times a second, from the SFC32 generator. Never for play. */
export function fastDie(seed: number): Die {
  const state = Int32Array.of(seed / 2 ** 32, seed, 0x9e3779b9, 1);
  const die: Die = (sides) => {
    const [a, b, c, counter] = [state[0] ?? 0, state[1] ?? 0, state[2] ?? 0, state[3] ?? 0];
    const drawn = (a + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + drawn;
    state[3] = counter + 1;
    return (((drawn >>> 0) * 2 ** -32 * sides) | 0) + 1;
  };
  // Neighbouring seeds take a few draws to part.
  for (let draw = 0; draw < 16; draw++) die(1);
  return die;
}
