import type { Database } from 'better-sqlite3';

function scriptOf(files: Record<string, string>): string {
  return Object.values(files).join('\n');
}

/** A released migration never changes. The format version of a file is how many of these it has had. */
const migrations: string[] = [
  scriptOf(import.meta.glob<string>('./001/*.sql', { query: '?raw', import: 'default', eager: true })),
];

export const formatVersion = migrations.length;

export function migrate(connection: Database): void {
  const from = connection.pragma('user_version', { simple: true }) as number;
  if (from === formatVersion) return;
  // Ignored inside a transaction; left on, rebuilding a table would delete its children.
  connection.pragma('foreign_keys = OFF');
  connection.transaction(() => {
    for (const script of migrations.slice(from)) connection.exec(script);
    // Undo records describe rows of the old shape.
    connection.exec('DELETE FROM undo_step');
    connection.pragma(`user_version = ${formatVersion}`);
  })();
  connection.pragma('foreign_keys = ON');
}
