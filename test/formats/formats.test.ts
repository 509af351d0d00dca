import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { exportFormats } from '@shared/files/exports';
import { campaignOperations } from '@main/campaign/operations';
import { blankCampaign } from '@main/storage/campaign-file';
import type { Db } from '@main/storage/db';
import { migrations } from '@main/storage/migrations';
import { summaryOf } from '@main/workspace/safety/backup-summary';
import { startApp } from '../app';

const schemaOf = (db: Db) => db.all('SELECT name, sql FROM sqlite_schema ORDER BY name');

// The samples are written by scripts/format-sample.ts.
test.each(migrations.map((_, index) => index + 1))('a campaign of format %i opens whole', async (format) => {
  const gm = startApp();
  const path = join(gm.dataFolder, 'Sample.paravent');
  copyFileSync(join(import.meta.dirname, `${format}.paravent`), path);
  const sample = new Database(path);
  const ids = Object.fromEntries(
    ['world', 'stay', 'character', 'session', 'entry', 'roll', 'note', 'task', 'fight'].map((table) => [
      table,
      sample.prepare(`SELECT id FROM ${table} ORDER BY id`).pluck().all() as number[],
    ]),
  );
  sample.close();

  expect(summaryOf(path), 'as a backup, it is read without being migrated').not.toBeNull();
  await gm.call('campaign.open', { path });
  const { db } = gm.workspace.campaign;
  expect(schemaOf(db), 'a migration was edited after its sample was made').toEqual(
    schemaOf(blankCampaign().db),
  );
  expect(db.connection.pragma('integrity_check', { simple: true })).toBe('ok');
  expect(db.connection.pragma('foreign_key_check')).toEqual([]);
  const rows = gm.rows();
  for (const [table, before] of Object.entries(ids)) expect(rows[table].map(({ id }) => id)).toEqual(before);

  for (const [name, { kind, input }] of Object.entries(campaignOperations)) {
    if (kind === 'query' && input.safeParse({}).success)
      expect(await gm.refusal(name), name).not.toBe('operation.failed');
  }
  expect(ids.character).not.toEqual([]);
  for (const id of ids.character) expect(await gm.call('character.get', { id })).not.toBeNull();
  for (const each of exportFormats)
    await gm.call('export.save', { scope: { kind: 'campaign' }, format: each, lang: 'en' });
  await gm.write('Years later');
  await gm.call('history.undo');
  expect(gm.rows()).toEqual(rows);
});

test('a blow of format 1 still goes with its attack', async () => {
  const gm = startApp();
  const path = join(gm.dataFolder, 'Sample.paravent');
  copyFileSync(join(import.meta.dirname, '1.paravent'), path);
  await gm.call('campaign.open', { path });
  const { exchange, roll } = gm.rows();
  expect(exchange).toHaveLength(6);
  const { id, exchangeId } = roll.find(({ part }) => part === 'attack');
  const { entryId } = exchange.find((one) => one.id === exchangeId);
  expect((await gm.call('roll.overrule', { id, success: false })).attack).toMatchObject({ blow: 'none' });
  const line = gm.rows().entry.find((one) => one.id === entryId);
  expect([line.struck, JSON.parse(line.facts).blow.damage]).toEqual([1, 11]);
});
