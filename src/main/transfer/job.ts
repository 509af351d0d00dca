import type { z } from 'zod';
import type { Label } from '@shared/language/lang';
import type { Context, Operation, QueryContext } from '@main/campaign/operation';
import type { Host } from '@main/host';
import type { Source } from '@main/storage/spool';

export type Progress = (done: number, total: number) => Promise<void>;

/** A job reads in short pages between its `await`s, and never holds a transaction across one. */
export interface JobContext extends QueryContext {
  host: Host;
  /** Reports, lets the Table have its turn, and refuses once the GM has cancelled. */
  progress: Progress;
  /** A file that the window has sent in pieces. */
  uploaded: (id: string) => Source;
  /** Runs one command, as one undo step unless `label` is null. */
  commit: <Value>(label: Label | null, run: (context: Context) => Value) => Value;
  /** To await before a change that is large enough to deserve a backup. */
  backUp: () => Promise<void>;
}

export type Job<Schema extends z.ZodType = z.ZodType, Value = unknown> = Operation<
  'job',
  JobContext,
  Schema,
  Promise<Value>
>;

export function job<Schema extends z.ZodType, Value>(
  input: Schema,
  run: (context: JobContext, input: z.output<Schema>) => Promise<Value>,
): Job<Schema, Value> {
  return { kind: 'job', input, run };
}
