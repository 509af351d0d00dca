import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { beforeEach, describe, expect, test } from 'vitest';
import { rowsAt, startApp, startWithCampaign } from '../../../../test/app';
import { allowTakingOpenFiles, scratchFolder } from '../../../../test/scratch';

// Both keep the date that the file had on the other computer, as sync tools do.
const syncTools = {
  'renamed over'(from: string, to: string) {
    copyFileSync(from, `${to}.download`);
    utimesSync(`${to}.download`, 1e9, 1e9);
    renameSync(`${to}.download`, to);
  },
  'overwritten in place'(from: string, to: string) {
    writeFileSync(to, readFileSync(from), { flag: 'r+' });
    utimesSync(to, 1e9, 1e9);
  },
};

/** The campaign as it is now, taken to another computer and played on there. */
async function playElsewhere(path: string, text: string) {
  const copy = join(scratchFolder(), 'Test.paravent');
  copyFileSync(path, copy);
  const other = startApp();
  await other.call('campaign.open', { path: copy });
  await other.write(text);
  other.workspace.quit();
  return copy;
}

describe.each(Object.entries(syncTools))('the open file is %s', (_, sync) => {
  if (sync === syncTools['renamed over']) beforeEach(allowTakingOpenFiles);

  async function conflict() {
    const gm = await startWithCampaign();
    await gm.call('backup.make');
    await gm.write('Shared');
    const other = await playElsewhere(gm.path, 'Them');
    await gm.write('Ours');
    const versions = { ours: gm.rows(), theirs: rowsAt(other) };
    sync(other, gm.path);
    expect(await gm.refusal('journal.write', { text: 'Too late' })).toBe('file.replaced');
    expect(await gm.trouble()).toBe('file.replaced');
    expect(gm.rows()).toEqual(versions.ours);
    expect(rowsAt(gm.path)).toEqual(versions.theirs);
    return { gm, versions };
  }

  test('by a version that carries on from ours: play goes on in it', async () => {
    const gm = await startWithCampaign();
    await gm.write('Ours');
    sync(await playElsewhere(gm.path, 'Theirs'), gm.path);
    await gm.write('Ours again');
    expect(await gm.trouble()).toBeUndefined();
    expect(rowsAt(gm.path).entry).toHaveLength(3);
  });

  test.each([
    ['ours', 'theirs'],
    ['theirs', 'ours'],
  ] as const)('by a rival version: with %s chosen, %s is in the backups', async (version, other) => {
    const { gm, versions } = await conflict();
    await gm.call('file.settle', { version });
    expect(rowsAt(gm.path)).toEqual(versions[version]);
    const { backups } = await gm.call('backup.list');
    expect(rowsAt(backups.find(({ reason }) => reason === other).path)).toEqual(versions[other]);
    await gm.write('On we go');
    expect(await gm.trouble()).toBeUndefined();
  });

  test('by a rival version: ours can go on in a copy', async () => {
    const { gm, versions } = await conflict();
    expect(rowsAt(await gm.call('file.goOnInCopy', { path: gm.elsewhere() }))).toEqual(versions.ours);
    expect(rowsAt(gm.path)).toEqual(versions.theirs);
  });

  test('by rubbish: ours can go on in a copy', async () => {
    const gm = await startWithCampaign();
    await gm.call('backup.make');
    await gm.write('Ours');
    const ours = gm.rows();
    const rubbish = gm.elsewhere();
    writeFileSync(rubbish, 'x'.repeat(50_000));
    sync(rubbish, gm.path);
    expect(await gm.trouble()).toBe('file.foreign');
    expect(rowsAt(await gm.call('file.goOnInCopy', { path: gm.elsewhere() }))).toEqual(ours);
  });
});

test('overwritten before it has any backup, the loss is owned up to', async () => {
  const gm = await startWithCampaign();
  writeFileSync(join(gm.dataFolder, 'backups'), 'in the way');
  const other = await playElsewhere(gm.path, 'Them');
  await gm.write('Ours');
  syncTools['overwritten in place'](other, gm.path);
  expect((await gm.call('file.status')).trouble).toMatchObject({ intact: false });
  expect(await gm.refusal('file.goOnInCopy', { path: gm.elsewhere() })).toBe('file.lost');
});

test('what a kill left beside a campaign is cleared when it is opened', async () => {
  const gm = await startWithCampaign();
  const left = join(dirname(gm.path), '.paravent-00000000-1-00000000.partial');
  writeFileSync(left, 'Half a restore');
  utimesSync(left, 1e9, 1e9);
  await gm.call('campaign.open', { path: gm.path });
  expect(readdirSync(dirname(gm.path))).toEqual(['Test.paravent']);
});

test('an outside change reaches the screen with no call to notice it', async () => {
  const gm = await startWithCampaign();
  const other = await playElsewhere(gm.path, 'Theirs');
  gm.pushes.length = 0;
  syncTools['overwritten in place'](other, gm.path);
  await expect
    .poll(() => gm.pushes, { timeout: 30_000 })
    .toContainEqual(expect.objectContaining({ type: 'changed', parts: ['*'] }));
});

describe('two programs on one campaign', () => {
  test('take turns, and every change of both is kept', async () => {
    const first = await startWithCampaign();
    const second = startApp();
    await second.call('campaign.open', { path: first.path });
    for (let turn = 0; turn < 10; turn++) {
      // Two commits can fall within one tick of the file system's clock: then the GM is asked to try again.
      for (const gm of [first, second]) await gm.write(`Turn ${turn}`).catch(() => gm.write(`Turn ${turn}`));
    }
    expect(rowsAt(first.path).entry).toHaveLength(20);
    expect([await first.trouble(), await second.trouble()]).toEqual([undefined, undefined]);
  });

  test('one that holds the lock has the other wait, and say so', async () => {
    const gm = await startWithCampaign();
    const other = new Database(gm.path);
    other.exec('BEGIN IMMEDIATE');
    expect(await gm.refusal('journal.write', { text: 'One' })).toBe('file.busy');
    expect(await gm.trouble()).toBe('file.busy');
    other.close();
    await gm.write('One');
    expect(await gm.trouble()).toBeUndefined();
  });
});

describe('a failed write', () => {
  async function withFullDisk() {
    const gm = await startWithCampaign();
    await gm.write('Saved');
    // SQLite's own ceiling on the file's size, which fails as a full disk does.
    gm.workspace.campaign.db.connection.pragma('max_page_count = 1');
    const saved = gm.rows();
    expect(await gm.refusal('journal.write', { text: 'Long '.repeat(20_000) })).toBe('file.full');
    expect(await gm.trouble()).toBe('file.full');
    expect(rowsAt(gm.path)).toEqual(saved);
    return { gm, saved };
  }

  test('on a full disk changes nothing, and play goes on in a copy, with its undo history', async () => {
    const { gm, saved } = await withFullDisk();
    const { opening } = await gm.call('workspace.get');
    expect(await gm.refusal('file.goOnInCopy', { path: gm.path })).toBe('file.exists');
    const path = await gm.call('file.goOnInCopy', { path: scratchFolder() });
    expect(await gm.call('workspace.get')).toMatchObject({ path, opening });
    expect(rowsAt(path)).toEqual(saved);
    await gm.call('history.undo');
    expect(rowsAt(path).entry).toEqual([]);
    expect(rowsAt(gm.path)).toEqual(saved);
  });

  test('ends in a way that tells a copy of the campaign from another campaign, or from none', async () => {
    const { gm } = await withFullDisk();
    const opening = async () => (await gm.call('file.status')).opening;
    const troubled = await opening();
    await gm.call('file.goOnInCopy', { path: gm.elsewhere() });
    expect(await opening()).toBe(troubled);
    await gm.call('campaign.open', { path: gm.path });
    expect(await opening()).not.toBe(troubled);
    await gm.call('campaign.close');
    expect(await opening()).toBeNull();
  });

  test('can go on in a folder that does not exist yet', async () => {
    const { gm } = await withFullDisk();
    const folder = `${scratchFolder()}/New/`;
    expect(await gm.call('file.goOnInCopy', { path: folder })).toBe(join(folder, 'Test.paravent'));
  });

  test('that lost our version does not claim to back it up', async () => {
    const gm = await startWithCampaign();
    writeFileSync(gm.path, 'Overwritten before any backup');
    expect(await gm.refusal('backup.make')).toBe('file.lost');
  });

  test('is over once there is room again', async () => {
    const { gm } = await withFullDisk();
    await gm.call('file.retry');
    expect(await gm.trouble()).toBeUndefined();
  });

  test('on a file that has become read-only is reported', async () => {
    const gm = await startWithCampaign();
    // Permissions would not stop a test that runs as root.
    gm.workspace.campaign.db.connection.pragma('query_only = ON');
    expect(await gm.refusal('journal.write', { text: 'One' })).toBe('file.readOnly');
    expect(await gm.trouble()).toBe('file.readOnly');
    // Unlike a read-only file, this setting also forbids writing a copy.
    gm.workspace.campaign.db.connection.pragma('query_only = OFF');
    await gm.call('file.goOnInCopy', { path: gm.elsewhere() });
    await gm.write('One');
  });

  test('on a stick that is pulled out ends when it is put back', async (context) => {
    allowTakingOpenFiles(context);
    const gm = await startWithCampaign();
    await gm.write('One');
    const stick = dirname(gm.path);
    renameSync(stick, `${stick} out`);
    expect(await gm.refusal('journal.write', { text: 'Two' })).toBe('file.missing');
    expect(await gm.refusal('file.retry')).toBe('file.missing');
    renameSync(`${stick} out`, stick);
    await gm.write('Two');
    expect(await gm.trouble()).toBeUndefined();
    expect(rowsAt(gm.path).entry).toHaveLength(2);
  });

  test('on a file that was deleted leaves our version in the backups', async (context) => {
    allowTakingOpenFiles(context);
    const gm = await startWithCampaign();
    await gm.write('One');
    const ours = gm.rows();
    rmSync(gm.path);
    gm.workspace.quit();
    await gm.call('backup.recover', { path: gm.path });
    expect(gm.rows()).toEqual(ours);
  });
});
