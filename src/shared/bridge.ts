import type { Difference } from './difference';
import type { Label } from './language/lang';
import type { Problem } from './problems';

/** `players` is their display. */
export type WindowCaller = 'gm' | 'players';

/** A player's phone, which the GM has let play one character. */
export interface Seat {
  characterId: number;
}

/** Set by the transport, never by an argument. */
export type Caller = WindowCaller | Seat;

export interface Touched {
  /** Those that a query read, or that a command changed. An answer is stale once one of its parts changes. */
  parts: string[];
  /** A change's number; for an answer, that of the last change before it. The players' window is not told. */
  serial?: number;
}

/** How many rows a command deleted, by table, cascades included. */
export type Deleted = Record<string, number>;

export type Reply<Value = unknown> =
  | ({ ok: true; value: Value; deleted?: Deleted; remarks?: Label[] } & Touched)
  | { ok: false; problem: Problem };

export type Change = { type: 'changed' } & Touched;

/** Stands for every part, as when another campaign is opened. */
export const everything = '*';

export function outdates({ parts, serial = Infinity }: Touched, answer: Touched): boolean {
  return (
    serial > (answer.serial ?? 0) && parts.some((part) => part === everything || answer.parts.includes(part))
  );
}

/** Takes a list of questions, and gives their replies in order. */
export const roundOperation = 'round';

export interface Question {
  name: string;
  input: unknown;
  /** The answer that the window has. The reply is then null, unless the latest change has outdated it. */
  held?: Touched;
  /** In place of `held`, for the GM: the number of the one that the window has, or 0. The reply is an `Edition`, or null. */
  edition?: number;
}

/** A reply, told as its difference from the one that was held. */
export interface Edition {
  number: number;
  difference: Difference | undefined;
}

export type Push =
  | Change
  | { type: 'progress'; job: number; done: number; total: number }
  | { type: 'finished'; job: number }
  /** A native menu asks the page to run one of its actions. */
  | { type: 'action'; id: string }
  /** Something failed that no call of the page had asked for. */
  | { type: 'problem'; problem: Problem };

/** All that a window can do, on either host. */
export interface Bridge {
  call(name: string, input: unknown): Promise<Reply>;
  subscribe(listener: (push: Push) => void): () => void;
}
