import type { HandMove, Move, RolledMove, Tally, TaskSetup } from '@shared/campaign/tasks';
import type { TestRoll } from '@shared/rules/rolls';
import { winnerOf } from './judge';
import { systems } from './systems';

export interface Count extends Tally {
  /** How the count ends the task, if it does. */
  verdict: 'done' | 'failed' | null;
  canPushOn: boolean;
}

type Terms = Pick<TaskSetup, 'kind' | 'goal' | 'threshold'>;

interface Running {
  segments: number[];
  against: number;
  allowed: number;
  used: number;
  canPushOn: boolean;
  /** In a joust, the roll that the second side answers. */
  opening: TestRoll | null;
}

function gainOf(outcome: TestRoll): number {
  return systems[outcome.kind].tasks.gain(outcome);
}

function totalOf(segments: number[]): number {
  return segments.reduce((total, segment) => total + segment, 0);
}

/** A loss eats into the latest segments. */
function withGain(segments: number[], gain: number): number[] {
  if (gain >= 0) return gain === 0 ? segments : [...segments, gain];
  const last = segments.at(-1);
  return last === undefined ? [] : withGain(segments.slice(0, -1), last + gain);
}

function afterRoll(so: Running, { part, outcome }: RolledMove): Partial<Running> {
  switch (part) {
    case 'endurance':
      return { allowed: gainOf(outcome), used: 0, canPushOn: systems[outcome.kind].tasks.mayPushOn(outcome) };
    case 'attempt':
    case 'hour':
    case 'lead':
    case 'help':
      return { segments: withGain(so.segments, gainOf(outcome)), used: so.used + Number(part !== 'help') };
    case 'first':
      return { opening: outcome };
    case 'second': {
      const winner = so.opening && winnerOf(so.opening, outcome);
      return {
        segments: withGain(so.segments, Number(winner === 0)),
        against: so.against + Number(winner === 1),
      };
    }
  }
}

function afterHand(so: Running, { what, amount }: HandMove): Partial<Running> {
  switch (what) {
    case 'progress':
      return { segments: withGain(so.segments, amount) };
    case 'against':
      return { against: Math.max(0, so.against + amount) };
    case 'attempts':
      // An overrule may have left fewer hours than were worked: one more is still one more.
      return { allowed: Math.max(so.allowed, so.used) + amount, canPushOn: false };
    case 'pushOn':
      return { allowed: so.allowed + 1, canPushOn: false };
    case 'rest':
      return { allowed: so.used, canPushOn: false };
  }
}

/** Counts a task from its trace. Reaching the goal wins, also on the last attempt. */
export function countTask({ kind, goal, threshold }: Terms, moves: Move[]): Count {
  const limited = kind === 'extended' || kind === 'cooperation';
  const allowed = kind === 'extended' ? threshold : Number(limited);
  let so: Running = { segments: [], against: 0, allowed, used: 0, canPushOn: false, opening: null };
  let verdict: Count['verdict'] = null;
  for (const move of moves) {
    so = { ...so, ...(move.what === 'roll' ? afterRoll(so, move) : afterHand(so, move)) };
    const [reached, conceded] = [totalOf(so.segments) >= goal, so.against >= goal];
    // A correction can leave both sides of a joust at the goal: the first to get there keeps it.
    if (!reached || !conceded) verdict = reached ? 'done' : conceded ? 'failed' : null;
  }
  const { segments, against, canPushOn, used } = so;
  const left = Math.max(0, so.allowed - used);
  return {
    progress: totalOf(segments),
    segments,
    against,
    attempts: limited || kind === 'overTime' ? { allowed: used + left, left } : null,
    verdict: verdict ?? (limited && left === 0 ? 'failed' : null),
    canPushOn,
  };
}
