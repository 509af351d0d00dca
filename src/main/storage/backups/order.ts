import Database from 'better-sqlite3';
import type { Revision } from '../revision';

interface Ordered {
  path: string;
  at: string;
  revision: Revision;
  /** Counts a campaign's backups. It is 0 in a name that has none, as the first release wrote them. */
  number: number;
}

type Commits = Map<string, number>;

/** By path: a backup never changes. */
const known = new Map<string, Commits>();

/** How many commits of each writer went into a backup. None if it cannot be read. */
function commitsIn(path: string): Commits {
  let connection: Database.Database | undefined;
  try {
    if (!known.has(path)) {
      connection = new Database(path, { readonly: true });
      const rows = connection.prepare<[], [string, number]>('SELECT writer, commits FROM revision').raw();
      known.set(path, new Map(rows.all()));
    }
  } catch {
    known.set(path, new Map());
  } finally {
    connection?.close();
  }
  return known.get(path) ?? new Map<string, number>();
}

function carriesOn(later: Ordered, earlier: Ordered): boolean {
  const [writer = '', commits] = earlier.revision.split('-');
  return later.revision !== earlier.revision && (commitsIn(later.path).get(writer) ?? 0) >= Number(commits);
}

/**
 * Whatever the clock said. Revisions alone cannot order two versions that a restore has parted, hence the numbers.
 * Backups with no number come last, each before those that it carries on from.
 */
export function latestFirst<Backup extends Ordered>(backups: Backup[]): Backup[] {
  const numbered: Backup[] = [];
  const others: Backup[] = [];
  for (const backup of backups.toSorted((a, b) => b.number - a.number || b.at.localeCompare(a.at))) {
    if (backup.number > 0) {
      numbered.push(backup);
    } else {
      const earlier = others.findIndex((other) => carriesOn(backup, other));
      others.splice(earlier < 0 ? others.length : earlier, 0, backup);
    }
  }
  return [...numbered, ...others];
}
