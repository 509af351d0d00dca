import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { rowsAt, startWithCampaign } from '../../../test/app';
import { newTable, refusalOf, rowsOf, scratchFolder } from '../../../test/table';
import { createCampaignFile } from './campaign-file';
import { writeNew } from './disk';
import { isWhole, isWholeInBackground } from './integrity';
import { undoableTables } from './undo/changes';

function edited(bytes: Buffer, sql: string) {
  const connection = new Database(bytes);
  connection.exec(sql);
  return connection.serialize();
}

describe('a file that is refused is left untouched, and the open campaign stays open', () => {
  test.each<[string, (campaign: Buffer) => Buffer | string, string]>([
    ['empty', () => '', 'file.foreign'],
    ['text', () => 'Name,Strength\nMara,45\n', 'file.foreign'],
    ['another program’s database', (bytes) => edited(bytes, 'PRAGMA application_id = 7'), 'file.foreign'],
    ['from a newer Paravent', (bytes) => edited(bytes, 'PRAGMA user_version = 999'), 'file.newer'],
    ['with no format', (bytes) => edited(bytes, 'PRAGMA user_version = 0'), 'file.damaged'],
    ['cut within its header', (bytes) => bytes.subarray(0, 50), 'file.foreign'],
    ['cut after its header', (bytes) => bytes.subarray(0, 100), 'file.damaged'],
    ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2), 'file.damaged'],
    ['short of its last page', (bytes) => bytes.subarray(0, -4096), 'file.damaged'],
    ['zeroed after its header', (bytes) => bytes.fill(0, 100), 'file.damaged'],
    ['without one of its tables', (bytes) => edited(bytes, 'DROP TABLE campaign'), 'file.damaged'],
    ['without its campaign', (bytes) => edited(bytes, 'DELETE FROM campaign'), 'file.damaged'],
  ])('%s', async (_, spoil, code) => {
    const gm = await startWithCampaign();
    const path = gm.elsewhere();
    const bytes = Buffer.from(spoil(gm.workspace.campaign.snapshot()));
    writeFileSync(path, bytes);
    expect(await gm.refusal('campaign.open', { path })).toBe(code);
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect(readdirSync(dirname(path))).toHaveLength(1);
    await gm.write('Still playing');
  });

  test('a folder, or nothing at all', async () => {
    const gm = await startWithCampaign();
    const path = gm.elsewhere();
    expect(await gm.refusal('campaign.open', { path })).toBe('file.missing');
    expect(readdirSync(dirname(path))).toEqual([]);
    mkdirSync(path);
    expect(await gm.refusal('campaign.open', { path })).toBe('file.foreign');
  });
});

test('creating never overwrites, and a failure leaves no half campaign', () => {
  const folder = scratchFolder();
  const path = join(folder, 'Test.paravent');
  const fail = () => {
    throw new Error('Halfway');
  };
  expect(() => createCampaignFile(path, fail)).toThrow('Halfway');
  expect(readdirSync(folder)).toEqual([]);
  writeFileSync(path, 'mine');
  expect(refusalOf(() => createCampaignFile(path, () => undefined))?.code).toBe('file.exists');
  expect(readFileSync(path, 'utf8')).toBe('mine');
});

test('a copy of the open file, taken between commands, is a whole campaign', async () => {
  const gm = await startWithCampaign();
  for (let line = 0; line < 5; line++) {
    await gm.write(`Line ${line} `.repeat(1000));
    const copy = gm.elsewhere();
    copyFileSync(gm.path, copy);
    expect(await isWholeInBackground(copy)).toBe(true);
    expect(rowsAt(copy)).toEqual(gm.rows());
  }
});

test('the check in the background also finds an index that disagrees with its table', async () => {
  const connection = new Database(':memory:');
  connection.exec("CREATE TABLE t (word); CREATE INDEX i ON t (word); INSERT INTO t VALUES ('paravent')");
  const bytes = connection.serialize();
  bytes.write('parapets', bytes.indexOf('paravent'));
  const path = join(scratchFolder(), 'subtle');
  writeFileSync(path, bytes);
  expect([isWhole(path), await isWholeInBackground(path)]).toEqual([true, false]);
});

test('a read-only file can be read, and reading writes nothing', () => {
  const { file } = newTable('sum');
  const path = join(scratchFolder(), 'Test.paravent');
  writeNew(path, file.snapshot());
  chmodSync(path, 0o444);
  expect(rowsAt(path)).toEqual(rowsOf(file));
  expect(readFileSync(path).equals(file.snapshot())).toBe(true);
});

test('the journal of an earlier file is not rolled back into a new one', async () => {
  const gm = await startWithCampaign();
  const path = gm.elsewhere();
  const other = new Database(path);
  other.exec(
    'PRAGMA cache_size = 1; CREATE TABLE t (bytes); BEGIN; INSERT INTO t VALUES (zeroblob(1000000))',
  );
  const journal = readFileSync(`${path}-journal`);
  other.close();
  const target = gm.elsewhere();
  writeFileSync(`${target}-journal`, journal);
  await gm.call('file.goOnInCopy', { path: target });
  expect(rowsAt(target)).toEqual(rowsAt(gm.path));
});

test('every table that undo answers for is strict, and never reuses an id', () => {
  const { db } = newTable('sum').file;
  const unfit = undoableTables(db).filter((name) => {
    const { sql } = db.get<{ sql: string }>('SELECT sql FROM sqlite_schema WHERE name = ?', name);
    return !/\bid INTEGER PRIMARY KEY AUTOINCREMENT/.test(sql) || !sql.endsWith('STRICT');
  });
  expect(unfit).toEqual([]);
});

test('a commit is synced down to the deletion of its journal, and through the drive’s cache', async () => {
  const { connection } = (await startWithCampaign()).workspace.campaign.db;
  const settings = ['journal_mode', 'synchronous', 'fullfsync'].map((name) =>
    connection.pragma(name, { simple: true }),
  );
  expect(settings).toEqual(['delete', 3, 1]);
});
