import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { refuse } from '@shared/problems';
import { realChance } from '@main/campaign/dispatch';
import { rebuildIndex } from '@main/campaign/word-index/indexing';
import { Db } from '@main/storage/db';
import { applicationId } from '@main/storage/disk';
import { systemCodeOf, withFile } from '@main/storage/file-problems';
import { migrate, migrations } from '@main/storage/migrations';
import { countCommit, newWriter } from '@main/storage/revision';
import { fillWhole, syncEvery } from '@main/storage/whole-file';
import type { Progress } from '../job';
import { checkMeaning, checkReferences } from './checks';
import { isFaultOfData, Loader } from './loader';
import { damaged, partsOf, type Archive } from './read-archive';

/** The share of the progress bar that reading takes. The checks and the search index have the rest. */
const readingShare = 0.9;

/** A file that is left unfinished is thrown away, so it needs no journal on disk and no wait for the disk. */
function hurry(connection: Database.Database): void {
  connection.pragma('journal_mode = MEMORY');
  connection.pragma('synchronous = OFF');
}

async function load(
  db: Db,
  { source, version }: Archive,
  report: (share: number) => Promise<void>,
): Promise<void> {
  // A row may come long before the one that it refers to. `checkReferences` finds any that never comes.
  db.connection.pragma('foreign_keys = OFF');
  const loader = new Loader(db, version);
  const file = await open(db.connection.name, 'r+');
  let [read, synced] = [0, 0];
  async function onChunk(done: number): Promise<void> {
    loader.flush();
    read = done;
    if (read - synced > syncEvery || read === source.size) {
      synced = read;
      await file.datasync();
    }
    await report(read / source.size);
  }
  try {
    for await (const part of partsOf(source, onChunk))
      if (loader.take(part)) await report(read / source.size);
  } finally {
    await file.close();
  }
  loader.finish();
}

function migrateOrRefuse(connection: Database.Database): void {
  try {
    migrate(connection);
  } catch (error) {
    if (systemCodeOf(error) && !isFaultOfData(error)) throw error;
    damaged((error as Error).message);
  }
}

/** The archive is loaded at its own format, and then goes through the migrations as a file of that format would. */
async function fill(connection: Database.Database, archive: Archive, progress: Progress): Promise<void> {
  const report = (share: number): Promise<void> => progress(Math.round(share * readingShare * 1000), 1000);
  async function run(pages: Iterator<unknown>): Promise<void> {
    while (!pages.next().done) await report(1);
  }
  hurry(connection);
  connection.pragma(`application_id = ${applicationId}`);
  migrate(connection, archive.version);
  let db = new Db(connection);
  await load(db, archive, report);
  await run(checkReferences(db));
  if (archive.version < migrations.length) {
    migrateOrRefuse(connection);
    await report(1);
    db = new Db(connection);
  }
  await run(checkMeaning({ db, now: realChance.now() }));
  await run(rebuildIndex(db));
  countCommit(db, newWriter());
}

/** Makes a new campaign at `path`, in short pages. If it refuses, it says where the archive is at fault, and leaves no file. */
export async function restoreArchive(archive: Archive, path: string, progress: Progress): Promise<void> {
  function refuseIfTaken(): void {
    if (existsSync(path)) refuse('file.exists', { path });
  }
  refuseIfTaken();
  if (!existsSync(dirname(path))) withFile(path, () => mkdirSync(dirname(path), { recursive: true }));
  await fillWhole(path, async (temporary) => {
    const connection = new Database(temporary);
    await fill(connection, archive, progress).finally(() => connection.close());
    refuseIfTaken();
    // SQLite would roll an earlier file's journal back into this one, and corrupt it.
    rmSync(`${path}-journal`, { force: true });
  });
}
