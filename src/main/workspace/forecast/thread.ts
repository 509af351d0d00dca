// The forecasts' thread. It is given positions, and has no way to the campaign, the journal or the real dice.
import { parentPort } from 'node:worker_threads';
import type { Forecast, Tuning } from '@shared/campaign/forecast';
import { problemOf } from '@shared/problems';
import { forecast, type Work } from '@main/rules/forecast/forecast';
import { tune } from '@main/rules/forecast/tuning';
import type { FromThread, ToThread } from './messages';

/** In milliseconds: how long a new question, or the word to stop, may have to wait. */
const slice = 1;

interface Task {
  key: string;
  work: Work<Forecast | Tuning>;
  /** The shortest go first, so that every fight on the screen has a figure before any is refined. */
  size: number;
}

let tasks: Task[] = [];
let next: Disposable | undefined;

function advance({ key, work }: Task): FromThread | null {
  const until = performance.now() + slice;
  try {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return { key, answer: step.value };
      if (performance.now() > until) return null;
    }
  } catch (error) {
    return { key, problem: problemOf(error) };
  }
}

function workOn(): void {
  const [task] = tasks;
  if (!task) return;
  const outcome = advance(task);
  if (outcome) {
    tasks.shift();
    parentPort?.postMessage(outcome);
  }
  workAfter(0);
}

function workAfter(rest: number): void {
  next?.[Symbol.dispose]();
  next = rest > 0 ? setTimeout(workOn, rest) : setImmediate(workOn);
}

parentPort?.on('message', (message: ToThread) => {
  if ('rest' in message) {
    workAfter(message.rest);
    return;
  }
  const { key, question } = message;
  tasks = tasks.filter((task) => task.key !== key);
  if (!question) return;
  const { position, sampling, wanted } = question;
  const work = wanted ? tune(position, sampling, wanted) : forecast(position, sampling);
  tasks.push({ key, work, size: sampling.runs * (wanted ? 10 : 1) });
  tasks.sort((a, b) => a.size - b.size);
  workAfter(0);
});
