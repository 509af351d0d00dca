import type { Database, RunResult, Statement } from 'better-sqlite3';

export type SqlValue = string | number | Uint8Array | null;

export interface Write {
  sql: string;
  values: SqlValue[];
}

interface Prepared {
  statement: Statement<SqlValue[]>;
  reads: string[];
  writes: string | undefined;
}

/**
 * A connection that notes which tables are read and written. That is how a window knows which of its
 * queries a command has made stale, with nothing for a feature to declare.
 */
export class Db {
  readonly connection: Database;
  reads = new Set<string>();
  readonly writes = new Set<string>();
  /** The statements that wrote, in order. Run again on a copy, they make the same change. */
  written: Write[] = [];
  readonly #prepared = new Map<string, Prepared>();
  readonly #remembered = new Map<string, { value: unknown; reads: string[] }>();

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

  run(sql: string, ...values: SqlValue[]): RunResult {
    return this.#execute('run', sql, values) as RunResult;
  }

  /** For what most queries start by reading: it is read once, and shared until anything is written. */
  remember<Value>(key: string, read: () => Value): Value {
    const known = this.#remembered.get(key);
    if (known) {
      for (const table of known.reads) this.reads.add(table);
      return known.value as Value;
    }
    const earlier = this.reads;
    this.reads = new Set();
    try {
      const value = read();
      this.#remembered.set(key, { value, reads: [...this.reads] });
      return value;
    } finally {
      this.reads = new Set([...earlier, ...this.reads]);
    }
  }

  forget(): void {
    this.#remembered.clear();
  }

  #execute(how: 'all' | 'get' | 'run', sql: string, values: SqlValue[]): unknown {
    const statement = this.#use(sql);
    if (!statement.readonly) this.forget();
    const result = statement[how](...values);
    if (!statement.readonly) this.written.push({ sql, values });
    return result;
  }

  #use(sql: string): Statement<SqlValue[]> {
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      prepared = {
        statement: this.connection.prepare(sql),
        reads: sql.match(/(?<=\b(?:FROM|JOIN)\s+)\w+/g) ?? [],
        writes: /^\s*(?:INSERT INTO|UPDATE|DELETE FROM)\s+(\w+)/.exec(sql)?.[1],
      };
      this.#prepared.set(sql, prepared);
    }
    for (const table of prepared.reads) this.reads.add(table);
    if (prepared.writes) this.writes.add(prepared.writes);
    return prepared.statement;
  }
}
