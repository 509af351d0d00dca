import type { Game } from '../rules/games';
import type { TestRoll } from '../rules/rolls';
import type { TestRequest } from '../rules/test-request';

export const taskKinds = ['extended', 'overTime', 'cooperation', 'joust', 'clock'] as const;
export type TaskKind = (typeof taskKinds)[number];

/** The game whose rules a kind of task follows. The others work in both. */
export const gameOfKind: Partial<Record<TaskKind, Game>> = {
  extended: 'sigil',
  overTime: 'sum',
  cooperation: 'sum',
};

/** A joust is `done` when its first side wins, and `failed` when its second does. A full clock is `done`. */
export type TaskEnding = 'done' | 'failed' | 'stopped' | 'left';
export type TaskStatus = 'prepared' | 'open' | TaskEnding;

/** So many can cooperate. */
export const mostTests = 12;

export interface Clue {
  /** The number of successes that reveals it. */
  at: number;
  text: string;
}

/** What the GM chooses. */
export interface TaskSetup {
  kind: TaskKind;
  name: string;
  secret: boolean;
  /** The accomplishment score, or the successes, steps, wins or segments needed. */
  goal: number;
  /** An extended task's failure threshold. */
  threshold: number;
  /**
   * The tests that are offered next: one for each side of a joust or each who cooperates; for a roll over
   * time, the hourly test, then what changes the Endurance test. None for what is scored by hand.
   */
  tests: TestRequest[];
  /** A joust's two sides. An empty name stands for that of whoever rolls. */
  sides: [string, string];
  clues: Clue[];
  /** GM only. */
  notes: string;
}

/** A `lead` opens a round of cooperation; `first` and `second` are the sides of an exchange in a joust. */
export type TaskPart = 'attempt' | 'endurance' | 'hour' | 'lead' | 'help' | 'first' | 'second';

/** `against` is the second side of a joust. In a roll over time, `attempts` are hours. */
export const adjustables = ['progress', 'against', 'attempts'] as const;
export type Adjustable = (typeof adjustables)[number];

export interface RolledMove {
  what: 'roll';
  id: number;
  who: string | null;
  part: TaskPart;
  outcome: TestRoll;
}

export interface HandMove {
  what: Adjustable | 'pushOn' | 'rest';
  id: number;
  /** For `pushOn`, the fatigue that it cost. */
  amount: number;
  /** GM only. */
  reason: string;
}

/** One line of a task's trace. */
export type Move = RolledMove | HandMove;

/** Where a task stands. */
export interface Tally {
  progress: number;
  /** The parts of `progress`, one for each success. */
  segments: number[];
  /** The points of a joust's second side. */
  against: number;
  /** Attempts, or the hours of this stint of work. Null where they are not counted. */
  attempts: { allowed: number; left: number } | null;
}

/** What the players may know of a task. */
export interface PublicTask extends Tally {
  id: number;
  kind: TaskKind;
  name: string;
  status: TaskStatus;
  goal: number;
  sides: [string, string];
  /** Only those that have been reached. */
  clues: Clue[];
}

/** Exact chances from here, for the GM's eyes only. */
export interface Outlook {
  /** Of reaching the goal; in a joust, of the first side winning. */
  finish: number;
  /** Of the second side winning a joust. */
  against: number;
  /** Of reaching each clue, in their order. */
  clues: number[];
}

export interface TaskView extends PublicTask, TaskSetup {
  game: Game;
  /** The GM ended it. */
  decided: boolean;
  /** Whoever is to roll. */
  who: string[];
  /** `sides`, with the names of whoever rolls filled in. */
  sideNames: [string, string];
  canPushOn: boolean;
  /** Who failed critically while cooperating. */
  criticals: (string | null)[];
  outlook: Outlook | null;
}
