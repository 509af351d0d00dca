import { randomBytes } from 'node:crypto';
import type { Db } from './db';

/**
 * Names one state of a campaign, as `writer-commits`. Dates and sizes only say that a file has changed;
 * revisions say whether the new one carries on from ours, or has lost some of it.
 */
export type Revision = string;

export function newWriter(): string {
  return randomBytes(5).toString('hex');
}

export function revisionOf(db: Db): Revision {
  const sql = "SELECT writer || '-' || commits AS name FROM revision ORDER BY id DESC LIMIT 1";
  return db.get<{ name: string }>(sql)?.name ?? '';
}

/** Shared by a campaign and all its copies, whatever they are renamed to. */
export function lineageOf(db: Db): string {
  return db.get<{ writer: string }>('SELECT writer FROM revision ORDER BY id LIMIT 1')?.writer ?? '';
}

export function countCommit(db: Db, writer: string): void {
  db.run(
    'INSERT INTO revision (writer, commits) VALUES (?, 1) ON CONFLICT DO UPDATE SET commits = commits + 1',
    writer,
  );
}

/** Whether every change up to `revision` went into this file. */
export function descendsFrom(db: Db, revision: Revision): boolean {
  const [writer = '', commits] = revision.split('-');
  return Boolean(
    db.get<object>('SELECT 1 FROM revision WHERE writer = ? AND commits >= ?', writer, Number(commits)),
  );
}
