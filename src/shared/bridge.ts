import type { Problem } from './problems';

/** Decided by who is calling, never by an argument. */
export type Role = 'gm' | 'players';

/** `reads` names the parts that a query looked at: it is stale once one of them changes. */
export type Reply<Value = unknown> =
  { ok: true; value: Value; reads: string[] } | { ok: false; problem: Problem };

/** Stands for every part, as when another campaign is opened. */
export const everything = '*';

export type Push =
  | { type: 'changed'; parts: string[] }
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
