import type { z } from 'zod';
import type { Operation } from '@main/campaign/operation';
import type { Workspace } from './workspace';

export type Errand<Schema extends z.ZodType = z.ZodType, Value = unknown> = Operation<
  'errand',
  Workspace,
  Schema,
  Value
>;

/** An operation on the workspace itself, which needs no open campaign. */
export function errand<Schema extends z.ZodType, Value>(
  input: Schema,
  run: (workspace: Workspace, input: z.output<Schema>) => Value,
): Errand<Schema, Value> {
  return { kind: 'errand', input, run };
}
