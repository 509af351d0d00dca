/** The chance of each whole amount, indexed by that amount. */
export type Spread = number[];

export const nothing: Spread = [1];

/** From amounts that are all equally likely. */
export function spreadOf(amounts: number[]): Spread {
  return Array.from(
    { length: Math.max(...amounts) + 1 },
    (_, amount) => amounts.filter((each) => each === amount).length / amounts.length,
  );
}

/** The total of two independent amounts. */
export function added(first: Spread, second: Spread): Spread {
  const total = new Array<number>(first.length + second.length - 1).fill(0);
  second.forEach((chance, gain) => {
    if (chance === 0) return;
    first.forEach((before, amount) => {
      total[amount + gain] = (total[amount + gain] ?? 0) + before * chance;
    });
  });
  return total;
}

export function atLeast(spread: Spread, amount: number): number {
  if (amount <= 0) return 1;
  const enough = spread.slice(amount).reduce((total, chance) => total + chance, 0);
  return Math.min(1, enough);
}
