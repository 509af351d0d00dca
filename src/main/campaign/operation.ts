import type { z } from 'zod';
import type { Caller, WindowCaller } from '@shared/bridge';
import type { Entry } from '@shared/journal/entry';
import type { Label } from '@shared/language/lang';
import type { Die } from '@main/rules/dice/dice';
import type { Db } from '@main/storage/db';
import type { StepName } from '@main/storage/undo/history';

export interface QueryContext {
  db: Db;
  now: Date;
}

export interface Context extends QueryContext {
  die: Die;
  step: StepName;
  /** What the GM would not expect of this command. The window shows them as a notice. */
  remarks: Label[];
  /** Where the journal is written, when that is not the play under way: see `correcting`. */
  when?: Pick<Entry, 'sessionId' | 'stayId' | 'at'>;
  /** The GM is away from the Table, with no session under way. */
  preparing?: boolean;
}

type CallerKind = WindowCaller | 'seat';

export interface Operation<
  Kind extends string,
  Given,
  Schema extends z.ZodType = z.ZodType,
  Value = unknown,
> {
  kind: Kind;
  input: Schema;
  /** Who may call it. Left out, the GM alone. */
  callers?: readonly CallerKind[];
  run(given: Given, input: z.output<Schema>): Value;
}

export type Query<Schema extends z.ZodType = z.ZodType, Value = unknown> = Operation<
  'query',
  QueryContext,
  Schema,
  Value
>;

export interface Command<Schema extends z.ZodType = z.ZodType, Value = unknown> extends Operation<
  'command',
  Context,
  Schema,
  Value
> {
  /** Follows the word “Undo”. Null for a command that stays out of the history. */
  label: Label | null;
}

/** Reads, and changes nothing. */
export function query<Schema extends z.ZodType, Value>(
  input: Schema,
  run: (context: QueryContext, input: z.output<Schema>) => Value,
): Query<Schema, Value> {
  return { kind: 'query', input, run };
}

/** Runs in one transaction, which is one undo step. A refusal rolls it all back. */
export function command<Schema extends z.ZodType, Value>(
  label: Label | null,
  input: Schema,
  run: (context: Context, input: z.output<Schema>) => Value,
): Command<Schema, Value> {
  return { kind: 'command', label, input, run };
}

/** Whatever it answers, these callers will read. */
export function openTo<Of extends Operation<string, never>>(
  callers: readonly CallerKind[],
  operation: Of,
): Of {
  return { ...operation, callers };
}

export function mayCall(
  caller: Caller,
  { callers = ['gm'] }: Pick<Operation<string, never>, 'callers'>,
): boolean {
  return callers.includes(typeof caller === 'string' ? caller : 'seat');
}

export type InputOf<Of> = Of extends { input: infer Schema extends z.ZodType } ? z.input<Schema> : never;
export type ValueOf<Of> = Of extends { run: (...args: never[]) => infer Value } ? Awaited<Value> : never;
