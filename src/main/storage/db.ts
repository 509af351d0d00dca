import type { Database, RunResult, Statement } from 'better-sqlite3';

export type SqlValue = string | number | Uint8Array | null;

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
  readonly reads = new Set<string>();
  readonly writes = new Set<string>();
  readonly #prepared = new Map<string, Prepared>();

  constructor(connection: Database) {
    this.connection = connection;
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#use(sql).all(...values) as Row[];
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller names its SELECT's shape
  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.#use(sql).get(...values) as Row | undefined;
  }

  run(sql: string, ...values: SqlValue[]): RunResult {
    return this.#use(sql).run(...values);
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
