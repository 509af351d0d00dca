import { existsSync, readdirSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { job } from '@main/transfer/job';
import { rowsAt, startApp, startWithCampaign } from '../../../../test/app';
import { runJob } from '../run-job';

afterEach(() => {
  vi.useRealTimers();
});

/** With timers that the test drives, and the backup made on opening out of the way. */
async function startTimed() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const gm = await startWithCampaign();
  const { openCampaign } = gm.workspace;
  const backUp = vi.spyOn(openCampaign, 'backUp');
  async function wait(seconds: number) {
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    await Promise.allSettled(backUp.mock.results.map(({ value }) => value));
  }
  await wait(3);
  return { ...gm, wait };
}

/** Ruins a page that holds `text`, and leaves the header as it was. */
function damaged(bytes: Buffer, text: string) {
  const page = Math.floor(bytes.indexOf(`"text":"${text}"`) / 4096) * 4096;
  return Buffer.from(bytes).fill(0xff, page, page + 4096);
}

describe('automatic backups', () => {
  test('come after 15 minutes of changes, and not while nothing changes', async () => {
    const gm = await startTimed();
    await gm.wait(3600);
    expect(await gm.reasons()).toEqual(['opening']);
    await gm.write('One');
    await gm.wait(14 * 60);
    expect(await gm.reasons()).toEqual(['opening']);
    await gm.wait(63);
    expect(await gm.reasons()).toEqual(['routine', 'opening']);
    const [latest] = (await gm.call('backup.list')).backups;
    expect(rowsAt(latest.path)).toEqual(gm.rows());
    expect(latest.path).not.toContain(dirname(gm.path));
  });

  test('come at the end of a session, in the first lull', async () => {
    const gm = await startTimed();
    await gm.write('One');
    await gm.call('session.end');
    for (let second = 0; second < 10; second++) {
      await gm.wait(1);
      await gm.call('campaign.rename', { name: `Name ${second}` });
    }
    expect(await gm.reasons()).toEqual(['opening']);
    await gm.wait(3);
    expect(await gm.reasons()).toEqual(['session', 'opening']);
  });

  test('are not put off for ever by a GM who never pauses', async () => {
    const gm = await startTimed();
    await gm.write('One');
    await gm.call('session.end');
    for (let second = 0; second < 62; second++) {
      await gm.wait(1);
      await gm.call('campaign.rename', { name: `Name ${second}` });
    }
    expect(await gm.reasons()).toContain('session');
  });

  test('are not missed by quitting straight after the session, nor doubled by opening again', async () => {
    const gm = await startTimed();
    await gm.write('One');
    await gm.call('session.end');
    await gm.call('campaign.close');
    await gm.call('campaign.open', { path: gm.path });
    await gm.workspace.openCampaign.backUp('opening');
    await gm.call('campaign.open', { path: gm.path });
    expect(await gm.reasons()).toEqual(['session', 'opening']);
  });

  test('come before the change of a job that asks for one', async () => {
    const gm = await startWithCampaign();
    const before = gm.rows();
    const importing = job(z.object({}), async ({ backUp, commit }) => {
      await backUp();
      commit({ en: 'import', fr: 'l’import' }, ({ db }) => db.run("UPDATE campaign SET name = 'Imported'"));
    });
    await runJob(gm.workspace, importing, {});
    const backup = (await gm.call('backup.list')).backups.find(({ reason }) => reason === 'import');
    expect(rowsAt(backup.path)).toEqual(before);
    expect(gm.rows()).not.toEqual(before);
  });

  test('are thinned as they age', async () => {
    const gm = await startTimed();
    for (let hour = 0; hour < 8; hour++) {
      await gm.write(`Hour ${hour}`);
      await gm.workspace.openCampaign.backUp('routine');
      gm.clock.now += hour === 4 ? 10 * 86_400_000 : 1_800_000;
    }
    expect(await gm.reasons()).toHaveLength(4);
  });

  test('say so when they cannot be written, and play goes on', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const gm = await startWithCampaign();
    writeFileSync(join(gm.dataFolder, 'backups'), 'in the way');
    await vi.advanceTimersByTimeAsync(3000);
    expect(gm.pushes).toContainEqual({
      type: 'problem',
      problem: expect.objectContaining({ code: 'backup.failed' }),
    });
    await gm.write('Still playing');
  });
});

describe('restoring', () => {
  test('brings a backup back, and can be reverted', async () => {
    const gm = await startWithCampaign();
    await gm.write('Before');
    await gm.call('backup.make');
    const before = gm.rows();
    await gm.write('After');
    const after = gm.rows();
    const { path } = (await gm.call('backup.list')).backups.find(({ reason }) => reason === 'manual');
    expect(await gm.call('backup.summary', { path })).toMatchObject({
      name: 'Test',
      sessions: 1,
      entries: 1,
    });

    await gm.call('backup.restore', { path });
    expect(rowsAt(gm.path)).toEqual(before);
    await gm.call('backup.endRestore', { revert: true });
    expect(rowsAt(gm.path)).toEqual(after);
    expect(await gm.call('file.status')).toMatchObject({ trouble: null, restored: null });
  });

  test('refuses a backup that has rotted, and any file that is not a backup', async () => {
    const gm = await startWithCampaign();
    await gm.write('Before');
    await gm.call('backup.make');
    const [{ path }] = (await gm.call('backup.list')).backups;
    truncateSync(path, 8192);
    const bytes = readFileSync(gm.path);
    expect(await gm.refusal('backup.restore', { path })).toBe('file.damaged');
    expect(await gm.call('backup.summary', { path })).toBeNull();
    expect(await gm.refusal('backup.restore', { path: gm.path })).toBe('backup.none');
    expect(readFileSync(gm.path).equals(bytes)).toBe(true);
    await gm.write('Still playing');
  });

  test('a saved copy is the whole campaign, and finds its backups', async () => {
    const gm = await startWithCampaign();
    await gm.write('One');
    await gm.call('backup.make');
    await gm.call('file.saveCopy');
    const copy = gm.elsewhere();
    writeFileSync(copy, await gm.downloaded());
    expect(rowsAt(copy)).toEqual(gm.rows());
    await gm.call('campaign.open', { path: copy });
    expect(await gm.reasons()).toContain('manual');
  });
});

describe('with the clock set back two days', () => {
  async function backedUpThenSetBack() {
    const gm = await startWithCampaign();
    await gm.write('One');
    await gm.call('backup.make');
    await gm.write('Two');
    await gm.call('backup.make');
    gm.clock.now -= 2 * 86_400_000;
    async function expectRecovery(prepare = () => undefined) {
      await gm.write('Latest');
      const latest = gm.rows();
      gm.workspace.quit();
      prepare();
      truncateSync(gm.path, 20_000);
      await gm.call('backup.recover', { path: gm.path });
      expect(gm.rows()).toEqual(latest);
    }
    return { gm, expectRecovery, ...(await gm.call('backup.list')) };
  }

  test('recovery still picks the latest version', async () => {
    await (await backedUpThenSetBack()).expectRecovery();
  });

  test('also after a restore, which leaves a longer history behind', async () => {
    const { gm, backups, expectRecovery } = await backedUpThenSetBack();
    for (let line = 0; line < 5; line++) await gm.write('Given up');
    await gm.call('backup.restore', backups[1]);
    await expectRecovery();
  });

  test('also among backups that have no number', async () => {
    const { gm, folder, expectRecovery } = await backedUpThenSetBack();
    await gm.call('campaign.open', { path: gm.path });
    await expectRecovery(() => {
      for (const name of readdirSync(folder))
        renameSync(join(folder, name), join(folder, name.replace(/ \d+\.paravent$/, '.paravent')));
    });
  });
});

test('backups are kept to their budget, and the list says what they take', async () => {
  const gm = await startWithCampaign();
  const list = () => gm.call('backup.list');
  for (let made = 0; made < 6; made++) {
    await gm.write(`Line ${made}`);
    await gm.call('backup.make');
    // Lengthened with a hole, which takes no room on the test's own disk.
    if (made < 5) truncateSync((await list()).backups[0].path, 300e6);
  }
  const { backups, size, budget } = await list();
  expect(backups.map(({ path }) => rowsAt(path).entry.length)).toEqual([6, 5, 4, 1]);
  expect(size).toBe(900e6 + backups[0].size);
  expect(budget).toBe(1e9);
});

describe('a damaged file', () => {
  test('that cannot be opened is left as it is, and its last good backup is offered', async () => {
    const first = await startWithCampaign();
    await first.write('Good');
    await first.call('backup.make');
    const good = first.rows();
    const { folder } = await first.call('backup.list');
    await first.write('Later');
    first.workspace.quit();
    truncateSync(first.path, 20_000);
    truncateSync(
      join(
        folder,
        readdirSync(folder).find((name) => name.includes('closing')),
      ),
      20_000,
    );
    const bytes = readFileSync(first.path);

    const gm = startApp(first.dataFolder);
    gm.workspace.resume();
    expect(gm.workspace.startProblem.code).toBe('file.damaged');
    expect(await gm.call('backup.lastGood', { path: first.path })).toMatch(/^2026-03-14T20/);
    expect(await gm.call('backup.recover', { path: first.path })).not.toBe(first.path);
    expect(gm.rows()).toEqual(good);
    expect(readFileSync(first.path).equals(bytes)).toBe(true);
  });

  test('that opens all the same is found out by its backup, and is no longer written to', async () => {
    const gm = await startWithCampaign();
    await gm.write('Precious');
    const good = gm.rows();
    gm.workspace.quit();
    const bytes = damaged(readFileSync(gm.path), 'Precious');
    writeFileSync(gm.path, bytes);

    await gm.call('campaign.open', { path: gm.path });
    expect(await gm.refusal('backup.make')).toBe('file.damaged');
    expect(await gm.trouble()).toBe('file.damaged');
    expect(await gm.refusal('campaign.rename', { name: 'Other' })).toBe('file.damaged');
    const [backup] = (await gm.call('backup.list')).backups;
    expect(await gm.refusal('backup.restore', backup)).toBe('file.damaged');

    const copy = await gm.call('file.goOnInCopy', { path: gm.elsewhere() });
    expect(rowsAt(copy)).toEqual(good);
    expect(readFileSync(gm.path).equals(bytes)).toBe(true);
    expect(existsSync(`${gm.path}-journal`)).toBe(false);
  });
});
