import type { z } from 'zod';
import type { Operation } from '@main/campaign/operation';
import type { Workspace } from './workspace';

export type WorkspaceOperation<Schema extends z.ZodType = z.ZodType, Value = unknown> = Operation<
  'workspace',
  Workspace,
  Schema,
  Value
> & {
  /** What its answer depends on, if not the workspace's own part. */
  parts?: string[];
};

/** An operation on the workspace itself, which needs no open campaign. */
export function onWorkspace<Schema extends z.ZodType, Value>(
  input: Schema,
  run: (workspace: Workspace, input: z.output<Schema>) => Value,
): WorkspaceOperation<Schema, Value> {
  return { kind: 'workspace', input, run };
}
