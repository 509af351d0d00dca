import type { Database } from 'better-sqlite3';

function scriptOf(files: Record<string, string>): string {
  return Object.values(files).join('\n');
}

/** A released migration never changes. The format version of a file is how many of these it has had. */
export const migrations: string[] = [
  scriptOf(import.meta.glob<string>('./001/*.sql', { query: '?raw', import: 'default', eager: true })),
  scriptOf(import.meta.glob<string>('./002/*.sql', { query: '?raw', import: 'default', eager: true })),
];

export function pendingMigrations(connection: Database, format = migrations.length): string[] {
  return migrations.slice(connection.pragma('user_version', { simple: true }) as number, format);
}

/** All of them or none, up to `format`. */
export function migrate(connection: Database, format = migrations.length): void {
  if (pendingMigrations(connection, format).length === 0) return;
  const run = connection.transaction(() => {
    // Asked again under the lock: another program may have got there first.
    for (const script of pendingMigrations(connection, format)) connection.exec(script);
    const orphans = connection.pragma('foreign_key_check') as { table: string }[];
    if (orphans[0]) throw new Error(`A migration left orphan rows in ${orphans[0].table}`);
    // Undo records describe rows of the old shape.
    connection.exec('DELETE FROM undo_step');
    connection.pragma(`user_version = ${format}`);
  });
  // Ignored inside a transaction; left on, rebuilding a table would delete its children.
  connection.pragma('foreign_keys = OFF');
  try {
    run.immediate();
  } finally {
    connection.pragma('foreign_keys = ON');
  }
}
