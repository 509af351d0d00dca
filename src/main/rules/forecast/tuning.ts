import {
  dangers,
  levers,
  type Forecast,
  type Goal,
  type Lever,
  type Suggestion,
  type Tuning,
} from '@shared/campaign/forecast';
import { dangerOf, forecast, type Sampling, type Work } from './forecast';
import type { Contender, Position } from './position';
import { sharedName } from './premises';
import { mayBeTuned, positionAfter } from './tweaks';

export interface Wanted {
  goal: Goal;
  /** Whether the sheets of named characters may be changed too. */
  ownSheets: boolean;
}

const suggestionsWanted = 3;
/** Up to this many, a poor change is better than none. */
const fewestSuggestions = 2;
const mostGroups = 3;
/** How many second changes are tried after each first one. */
const mostFollowUps = 8;
/** The search samples this many times less than the figures that it shows. */
const searchThrift = 25;
const fewestRuns = 100;
/** Past so many rounds, and so many times its length, a fight drags. */
const longest = { rounds: 8, times: 1.5 };

/** How far each lever goes at one step, and how many steps still make the same fight. */
const ranges: Record<Lever, { step: number; steps: number }> = {
  count: { step: 1, steps: 24 },
  weapon: { step: 1, steps: 12 },
  health: { step: 1, steps: 60 },
  scores: { step: 5, steps: 10 },
  armour: { step: 1, steps: 8 },
};

/** A crowd may be thinned to nothing, or doubled. */
function mostSteps({ lever, group }: Line): number {
  return Math.max(ranges[lever].steps, lever === 'count' ? group.length : 0);
}

/** Negative if the fight is too easy or too short, positive if it is too hard or too long, 0 if it is as asked. */
function missOf(figures: Forecast, goal: Goal): number {
  if ('rounds' in goal) {
    const off = figures.rounds - goal.rounds;
    return Math.abs(off) < Math.max(0.5, goal.rounds / 10) ? 0 : off;
  }
  const off = dangers.indexOf(dangerOf(figures)) - dangers.indexOf(goal.danger);
  // Within a word, the chances still tell which of two fights is nearer.
  const peril = (figures.loss + figures.someoneDown) / 2;
  if (off !== 0) return off + (off > 0 ? peril : peril - 1);
  return figures.word === 'stalemate' ? figures.draw : 0;
}

/** The largest sets of like foes, then all the extras together. Named characters come last. */
function groupsOf({ cast }: Position): Contender[][] {
  const foes = cast.filter(mayBeTuned);
  const extras = foes.filter(({ kind }) => kind === 'extra');
  const alike = [...Map.groupBy(extras, sharedName).values()].sort((a, b) => b.length - a.length);
  const named = foes.filter(({ kind }) => kind !== 'extra').map((one) => [one]);
  return [
    ...alike.slice(0, mostGroups),
    ...(alike.length > 1 ? [extras] : []),
    ...named.slice(0, mostGroups),
  ];
}

/** One lever on one group, pushed one way. */
interface Line {
  lever: Lever;
  group: Contender[];
  /** 1 for more. */
  sign: number;
  /** Whether it is to raise the fight's danger or length (-1 lowers it). */
  aim: number;
  /** The change that it comes on top of. */
  after?: Step;
}

interface Step extends Line {
  steps: number;
}

/** A step, and how far from the goal it leaves the fight. */
type Tried = Step & { miss: number };

function changesOwnSheet({ lever, group, after }: Line): boolean {
  const own = lever !== 'count' && group.some(({ kind }) => kind !== 'extra');
  return own || (after !== undefined && changesOwnSheet(after));
}

/** Whether it is dangerous only because foes that will not fall wear the party down. */
function drags({ tweaks, forecast: { rounds } }: Suggestion, now: Forecast): boolean {
  const toughens = tweaks.some(({ lever, by }) => by > 0 && (lever === 'health' || lever === 'armour'));
  return toughens && rounds > Math.max(longest.rounds, longest.times * now.rounds);
}

/** Whether `step` does all that `other` does, or more. */
function covers(step: Step, other: Step): boolean {
  const { lever, group, sign, steps } = step;
  return lever === other.lever && group === other.group && sign === other.sign && steps >= other.steps;
}

function tweaksOf({ lever, group, sign, steps, after }: Step): Suggestion['tweaks'] {
  const who = [...new Set(group.map(sharedName))];
  const tweak = {
    lever,
    combatantIds: group.map(({ id }) => id),
    by: sign * steps * ranges[lever].step,
    who,
  };
  return [...(after ? tweaksOf(after) : []), tweak];
}

function isSame(a: Suggestion, b: Suggestion): boolean {
  const keyOf = ({ tweaks }: Suggestion): string =>
    tweaks
      .map((tweak) => JSON.stringify(tweak))
      .sort()
      .join();
  return keyOf(a) === keyOf(b);
}

class Tuner {
  readonly #position: Position;
  readonly #sampling: Sampling;
  readonly #wanted: Wanted;
  /** Killing the party does shorten a fight, but is not what was asked. */
  readonly #mayBeDeadly: boolean;
  readonly #groups: Contender[][];

  constructor(position: Position, sampling: Sampling, wanted: Wanted, now: Forecast) {
    this.#position = position;
    this.#sampling = sampling;
    this.#wanted = wanted;
    this.#mayBeDeadly = 'danger' in wanted.goal || now.word === 'deadly';
    this.#groups = groupsOf(position);
  }

  /** Each lever on the first group, then each on the second, so that the first finds differ in kind. */
  lines(miss: number, after?: Step): Line[] {
    const { goal, ownSheets } = this.#wanted;
    const aim = -Math.sign(miss);
    // A length may be reached from either side: a weaker foe both falls sooner and kills later.
    const signs = 'rounds' in goal ? [aim, -aim] : [aim];
    return this.#groups
      .flatMap((group) =>
        signs.flatMap((sign) => levers.map((lever) => ({ lever, group, sign, aim, after }))),
      )
      .filter(({ lever, group }) => lever !== 'count' || new Set(group.map(sharedName)).size === 1)
      .filter((line) => line.lever !== after?.lever && (ownSheets || !changesOwnSheet(line)));
  }

  *#forecast(step: Step, runs: number): Work<Forecast | null> {
    const inRange = step.steps > 0 && step.steps <= mostSteps(step);
    const position = inRange && positionAfter(this.#position, tweaksOf(step));
    const figures = position && (yield* forecast(position, { ...this.#sampling, runs }));
    return figures && (this.#mayBeDeadly || figures.word !== 'deadly') ? figures : null;
  }

  /** Doubles the change until it is enough, then halves the gap. Gives the nearest that it saw. */
  *search(line: Line): Work<Tried | null> {
    const runs = Math.max(fewestRuns, Math.ceil(this.#sampling.runs / searchThrift));
    let [short, enough] = [0, Infinity];
    let best: Tried | null = null;
    while (enough - short > 1) {
      const steps = enough === Infinity ? Math.max(1, short * 2) : Math.floor((short + enough) / 2);
      const figures = yield* this.#forecast({ ...line, steps }, runs);
      const miss = figures ? missOf(figures, this.#wanted.goal) : NaN;
      if (Math.abs(miss) <= Math.abs(best?.miss ?? Infinity)) best = { ...line, steps, miss };
      if (miss * line.aim < 0) short = steps;
      else enough = steps;
    }
    return best;
  }

  /** With all the runs. */
  *suggest(step: Step): Work<Suggestion | null> {
    const figures = yield* this.#forecast(step, this.#sampling.runs);
    if (!figures) return null;
    const reaches = missOf(figures, this.#wanted.goal) === 0;
    return { tweaks: tweaksOf(step), ownSheet: changesOwnSheet(step), reaches, forecast: figures };
  }

  /** Null unless it reaches the goal. At the edge of it, that may take one step more than the search saw, or one less. */
  *confirm(found: Tried | null): Work<Suggestion | null> {
    const first = found?.miss === 0 && (yield* this.suggest(found));
    if (!first) return null;
    if (first.reaches) return first;
    const short = missOf(first.forecast, this.#wanted.goal) * found.aim < 0;
    const next = yield* this.suggest({ ...found, steps: found.steps + (short ? 1 : -1) });
    return next?.reaches ? next : null;
  }

  /** A second change that takes this one the rest of the way, short of those that are `enough` alone. */
  *complete(first: Tried, enough: Step[]): Work<Suggestion | null> {
    for (const line of this.lines(first.miss, first).slice(0, mostFollowUps)) {
      const second = yield* this.search(line);
      if (second?.miss !== 0 || enough.some((alone) => covers(second, alone))) continue;
      // The first was pushed as far as it would go, and less of it may now do.
      const eased = yield* this.search({ ...first, after: { ...second, after: undefined } });
      const suggestion = (yield* this.confirm(eased)) ?? (yield* this.confirm(second));
      if (suggestion) return suggestion;
    }
    return null;
  }
}

/** The smallest changes to the foes that reach the goal: single ones, then pairs, then those that come closest. */
export function* tune(position: Position, sampling: Sampling, wanted: Wanted): Work<Tuning> {
  const now = yield* forecast(position, sampling);
  const missNow = missOf(now, wanted.goal);
  if (missNow === 0) return { met: true, suggestions: [] };
  const tuner = new Tuner(position, sampling, wanted, now);
  const suggestions: Suggestion[] = [];
  const enough: Tried[] = [];
  const near: Tried[] = [];
  const dragging: Suggestion[] = [];

  function keep(suggestion: Suggestion | null): void {
    if (!suggestion || [...suggestions, ...dragging].some((other) => isSame(other, suggestion))) return;
    ('danger' in wanted.goal && drags(suggestion, now) ? dragging : suggestions).push(suggestion);
  }

  for (const line of tuner.lines(missNow)) {
    const found = yield* tuner.search(line);
    if (found) (found.miss === 0 ? enough : near).push(found);
    keep(yield* tuner.confirm(found));
    if (suggestions.length === suggestionsWanted) break;
  }

  const nearest = near.sort((a, b) => Math.abs(a.miss) - Math.abs(b.miss)).slice(0, suggestionsWanted);
  for (const first of nearest) {
    if (suggestions.length === suggestionsWanted) break;
    const few = suggestions.length + dragging.length < fewestSuggestions;
    keep(yield* tuner.complete(first, few ? [] : enough));
  }

  dragging.sort((a, b) => a.forecast.rounds - b.forecast.rounds);
  suggestions.push(...dragging.slice(0, Math.max(0, fewestSuggestions - suggestions.length)));

  for (const step of suggestions.length === 0 ? nearest : []) {
    const closer = yield* tuner.suggest(step);
    const gain = closer ? Math.abs(missNow) - Math.abs(missOf(closer.forecast, wanted.goal)) : 0;
    if (closer && gain > closer.forecast.margin) suggestions.push(closer);
  }
  return { met: false, suggestions };
}
