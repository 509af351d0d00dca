// The campaigns take turns, sample by sample: a machine that drifts then slows them all alike.

const waiting: (() => void)[] = [];

/** Lets each of the others take a sample first. Alone, it goes straight on. */
export function passTurn(): Promise<void> {
  return new Promise((resume) => {
    waiting.push(resume);
    waiting.shift()?.();
  });
}

/** Only one runs at any moment. */
export function inTurns<Value>(works: (() => Promise<Value>)[]): Promise<Value[]> {
  const all = works.map(async (work) => {
    await new Promise<void>((begin) => waiting.push(begin));
    return work().finally(() => waiting.shift()?.());
  });
  waiting.shift()?.();
  return Promise.all(all);
}
