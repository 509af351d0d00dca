import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { scratchFolder } from './table';

test('as on Windows, a file that SQLite has open stays where it is until it is closed', async () => {
  const folder = scratchFolder();
  const [open, other] = [join(folder, 'open'), join(folder, 'open too')];
  writeFileSync(other, '');
  const connection = new Database(open).exec('CREATE TABLE note (text)');
  expect(() => renameSync(open, other)).toThrow('EBUSY');
  expect(() => renameSync(other, open)).toThrow('EBUSY');
  expect(() => rmSync(folder, { recursive: true })).toThrow('EBUSY');
  await expect(rm(open)).rejects.toThrow('EBUSY');
  rmSync(other);
  connection.close();
  rmSync(open);
  expect(existsSync(open)).toBe(false);
});
