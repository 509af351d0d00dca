// The campaigns take turns, two seconds each: a machine that drifts then slows them all alike.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Running } from './running';

const turnLength = 2000;

const waiting: (() => void)[] = [];
let turn: { app: Running; ends: number } | undefined;

/** A full forecast begins once the keys pause. A GM has one Paravent, so it must not run during another's keys. */
async function untilQuiet({ usage }: Running): Promise<void> {
  await sleep(300);
  for (let before = -Infinity, { cpu } = await usage('cpu'); cpu - before > 10;) {
    await sleep(100);
    [before, { cpu }] = [cpu, await usage('cpu')];
  }
}

async function awaitTurn(app: Running): Promise<void> {
  await new Promise<void>((begin) => waiting.push(begin));
  turn = { app, ends: performance.now() + turnLength };
}

/** Between two samples. If this campaign's time is up, each of the others takes its turn first. */
export async function passTurn(): Promise<void> {
  if (!turn || waiting.length === 0 || performance.now() < turn.ends) return;
  const { app } = turn;
  await untilQuiet(app);
  waiting.shift()?.();
  await awaitTurn(app);
}

/** Only one is measured at any moment. */
export function inTurns<Value>(apps: Running[], measure: (app: Running) => Promise<Value>): Promise<Value[]> {
  const all = apps.map(async (app) => {
    await awaitTurn(app);
    try {
      return await measure(app);
    } finally {
      await untilQuiet(app);
      waiting.shift()?.();
    }
  });
  waiting.shift()?.();
  return Promise.all(all);
}
