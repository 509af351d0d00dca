import type { Database, RunResult, Statement } from 'better-sqlite3';
import { reachOf, rowsPart, tablePart, type Reach } from './parts';

export type SqlValue = string | number | Uint8Array | null;

export interface Write {
  sql: string;
  values: SqlValue[];
}

interface Prepared extends Reach {
  statement: Statement<SqlValue[]>;
}

/** A combatant takes three. */
const mostRemembered = 2000;

/**
 * A connection that notes which parts are read and written. That is how a window knows which of its
 * queries a command has made stale, with nothing for a feature to declare.
 */
export class Db {
  readonly connection: Database;
  reads = new Set<string>();
  readonly writes = new Set<string>();
  /** The tables whose every changed row is told to `changed`. Any other counts as one part. */
  readonly watched = new Set<string>();
  /** The statements that wrote, in order. Run again on a copy, they make the same change. */
  written: Write[] = [];
  readonly #prepared = new Map<string, Prepared>();
  readonly #remembered = new Map<string, { value: unknown; reads: Set<string> }>();

  constructor(connection: Database) {
    this.connection = connection;
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#execute('all', sql, values) as Row[];
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller names its SELECT's shape
  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.#execute('get', sql, values) as Row | undefined;
  }

  /** Whether a SELECT finds any row. */
  has(sql: string, ...values: SqlValue[]): boolean {
    return this.get<object>(sql, ...values) !== undefined;
  }

  run(sql: string, ...values: SqlValue[]): RunResult {
    return this.#execute('run', sql, values) as RunResult;
  }

  /** For `remembered` alone: a closure given here directly could depend on something that no part names. */
  recall<Value>(key: string, read: () => Value): Value {
    const known = this.#remembered.get(key);
    if (known) {
      for (const part of known.reads) this.reads.add(part);
      return known.value as Value;
    }
    const earlier = this.reads;
    const reads = (this.reads = new Set<string>());
    try {
      const value = read();
      if (this.#remembered.size >= mostRemembered) this.forget();
      this.#remembered.set(key, { value, reads });
      return value;
    } finally {
      for (const part of reads) earlier.add(part);
      this.reads = earlier;
    }
  }

  forget(): void {
    this.#remembered.clear();
  }

  changed(parts: string[]): void {
    for (const part of parts) this.writes.add(part);
    for (const [key, { reads }] of this.#remembered) {
      if (parts.some((part) => reads.has(part))) this.#remembered.delete(key);
    }
  }

  #execute(how: 'all' | 'get' | 'run', sql: string, values: SqlValue[]): unknown {
    const { statement, reads, writes, column } = this.#prepare(sql);
    const [id] = values;
    for (const table of reads) {
      const narrow = column !== undefined && typeof id === 'number' && this.watched.has(table);
      this.reads.add(narrow ? rowsPart(table, column, id) : tablePart(table, sql));
    }
    const result = statement[how](...values);
    const inVain = how === 'run' && (result as RunResult).changes === 0;
    if (writes && !inVain && !this.watched.has(writes)) this.changed([writes]);
    if (!statement.readonly) this.written.push({ sql, values });
    return result;
  }

  #prepare(sql: string): Prepared {
    const prepared = this.#prepared.get(sql) ?? { statement: this.connection.prepare(sql), ...reachOf(sql) };
    this.#prepared.set(sql, prepared);
    return prepared;
  }
}
