import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { rowsAt, startWithCampaign } from '../../../../test/app';
import { refusalOf, rowsOf } from '../../../../test/table';
import { openCampaignFile } from '../campaign-file';
import { openToRead } from '../open-to-read';
import { migrations } from './index';

// Rebuilding a parent table is the change that most easily takes its children with it.
const rebuildEntries = `
  CREATE TABLE saved AS SELECT * FROM entry;
  DELETE FROM entry;
  ALTER TABLE entry ADD COLUMN mood TEXT;
  INSERT INTO entry SELECT *, 'calm' FROM saved;
  DROP TABLE saved;
`;

/** A closed campaign, and then a Paravent that has one more migration. */
async function beforeUpdate(script: string) {
  const gm = await startWithCampaign();
  const { id } = await gm.call('character.create', { name: 'Mara' });
  await gm.call('test.roll', { request: { characterId: id, score: 'strength' } });
  const rows = gm.rows();
  gm.workspace.quit();
  migrations.push(script);
  onTestFinished(() => void migrations.pop());
  const bytes = readFileSync(gm.path);
  return { gm, rows, untouched: () => readFileSync(gm.path).equals(bytes) };
}

describe('a later migration', () => {
  test('is backed up first, keeps every child row, and clears the undo history', async () => {
    const { gm, rows } = await beforeUpdate(rebuildEntries);
    await gm.call('campaign.open', { path: gm.path });
    expect(rows.entry_subject).not.toEqual([]);
    expect(gm.rows()).toEqual({ ...rows, entry: rows.entry.map((entry) => ({ ...entry, mood: 'calm' })) });
    expect(await gm.call('history.list')).toEqual([]);
    expect(gm.workspace.campaign.db.connection.pragma('foreign_keys', { simple: true })).toBe(1);

    // As a few seconds after every opening. The revision is the same, and the format is not.
    await gm.workspace.openCampaign.backUp('opening');
    const backup = (await gm.call('backup.list')).backups.find(({ reason }) => reason === 'migration');
    expect(await gm.call('backup.summary', backup)).toMatchObject({ characters: 1 });
    const later = migrations.pop();
    const kept = rowsAt(backup.path);
    migrations.push(later);
    expect(kept).toEqual(rows);
  });

  test.each([
    ['fails halfway', `${rebuildEntries} INSERT INTO nowhere VALUES (1);`],
    ['leaves orphans', 'DELETE FROM entry;'],
  ])('that %s leaves the file as it was', async (_, script) => {
    const { gm, untouched } = await beforeUpdate(script);
    expect(await gm.refusal('campaign.open', { path: gm.path })).toBe('file.notMigrated');
    expect(untouched()).toBe(true);
  });

  test('does not run when its backup cannot be made', async () => {
    const { gm, untouched } = await beforeUpdate(rebuildEntries);
    rmSync(join(gm.dataFolder, 'backups'), { recursive: true });
    writeFileSync(join(gm.dataFolder, 'backups'), 'in the way');
    expect(await gm.refusal('campaign.open', { path: gm.path })).toBe('file.unreachable');
    expect(untouched()).toBe(true);
  });

  test('runs in memory for a reader that cannot back up', async () => {
    const { gm, untouched } = await beforeUpdate(rebuildEntries);
    const file = openCampaignFile(gm.path);
    expect(rowsOf(file).entry[0]).toMatchObject({ mood: 'calm' });
    expect(refusalOf(() => file.write(null, new Date(), () => undefined))?.code).toBe('file.older');
    file.close();
    expect(untouched()).toBe(true);
  });

  test('runs in a copy for an export, which is gone afterwards', async () => {
    const { gm, untouched } = await beforeUpdate(rebuildEntries);
    let copy = gm.path;
    await openToRead(gm.path, async (db) => {
      copy = db.connection.name;
      expect(db.get('SELECT mood FROM entry')).toEqual({ mood: 'calm' });
    });
    expect([existsSync(copy), untouched()]).toEqual([false, true]);
  });

  test('has the older Paravent refuse the file', async () => {
    const { gm } = await beforeUpdate(rebuildEntries);
    await gm.call('campaign.open', { path: gm.path });
    const copy = gm.elsewhere();
    copyFileSync(gm.path, copy);
    const later = migrations.pop();
    const refusal = await gm.refusal('campaign.open', { path: copy });
    migrations.push(later);
    expect(refusal).toBe('file.newer');
  });
});
