import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startApp } from '../app';
import { bundle } from '../kill/bundle';
import { scratchFolder } from '../table';

// The system itself cuts every file at a size: the write that crosses it is short, and the next one fails.

function filesIn(folder: string) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [path, createHash('sha1').update(readFileSync(path)).digest('hex')]),
  );
}

/** `blocks` are of 512 bytes. */
function limited(cwd: string, blocks: number, args: string[], redirection = '') {
  const script = `ulimit -f ${blocks}; exec "$@" ${redirection}`;
  const env = { ...process.env, LC_ALL: 'en_GB.UTF-8' };
  return spawnSync('sh', ['-c', script, 'sh', process.execPath, ...args], { cwd, env, encoding: 'utf8' });
}

/** A closed campaign that is over the limit in any form, with a backup, an older version and earlier exports. */
async function scene() {
  const gm = startApp();
  const at = (name: string) => join(gm.dataFolder, name);
  const path = await gm.call('campaign.create', { name: 'Test', game: 'sum', worldName: 'First' });
  await gm.write('On and on. '.repeat(9000));
  await gm.call('backup.make');
  const [backup] = (await gm.call('backup.list')).backups;
  copyFileSync(path, at('older'));
  await gm.write('Later');
  gm.workspace.quit();
  return { folder: gm.dataFolder, at, path, backup };
}

describe.skipIf(process.platform === 'win32')('a short write', () => {
  describe('fails a command, and leaves every file as it was', () => {
    const cli = resolve('out/main/cli.js');
    const campaign = 'campaigns/Test.paravent';

    test.each([
      'new New.paravent',
      'new New.paravent --example',
      ...['md', 'html', 'json'].map((format) => `export ${campaign} --format ${format} --out good`),
      'restore archive.json New.paravent',
      `import roster.csv --into ${campaign} --data .`,
    ])('paravent %s', async (line) => {
      const { folder, at } = await scene();
      writeFileSync(at('good'), 'An earlier export');
      writeFileSync(at('roster.csv'), 'Name,Strength\nMara,45\n');
      copyFileSync('test/formats/1.json', at('archive.json'));
      const before = filesIn(folder);
      const { status, stderr } = limited(folder, 100, [cli, ...line.split(' ')]);
      expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining('disk is full')]]);
      expect(filesIn(folder)).toEqual(before);
    });

    test.each(['md', 'json'])('paravent export --format %s > file', async (format) => {
      const { folder } = await scene();
      const { status, stderr } = limited(folder, 100, [cli, 'export', campaign, '--format', format], '> cut');
      expect([status, stderr]).toEqual([1, expect.stringContaining('disk is full')]);
    });
  });

  describe('in the app', () => {
    let built: string;
    let player: string;
    beforeAll(async () => {
      built = mkdtempSync(join(tmpdir(), 'paravent-'));
      const electron = join(import.meta.dirname, 'electron.ts');
      player = await bundle(join(import.meta.dirname, 'player.ts'), built, {
        electron,
        './printer': electron,
      });
    }, 120_000);
    afterAll(() => rmSync(built, { recursive: true }));

    function play(folder: string, blocks: number, ...steps: unknown[][]) {
      const { stdout, stderr } = limited(folder, blocks, [player, folder, JSON.stringify(steps)]);
      expect(stderr).toBe('');
      return JSON.parse(stdout);
    }

    function campaignFiles(folder: string) {
      return { ...filesIn(folder), [join(folder, 'preferences.json')]: undefined };
    }

    test.each<[string, (given: Awaited<ReturnType<typeof scene>>) => object]>([
      ['campaign.create', () => ({ name: 'New', game: 'sum', worldName: 'First' })],
      ['campaign.openExample', () => ({ lang: 'en' })],
      ['backup.make', () => ({})],
      ['backup.restore', ({ backup }) => backup],
      ['backup.openCopy', ({ backup }) => backup],
      ['backup.recover', ({ path }) => ({ path })],
      ['file.goOnInCopy', ({ at }) => ({ path: at('Copy') })],
    ])('%s is refused, and the campaign stays open', async (name, input) => {
      const given = await scene();
      const before = campaignFiles(given.folder);
      const { refused } = play(given.folder, 100, [name, input(given)], ['campaign.setting']);
      expect(refused).toEqual(['file.full', null]);
      expect(campaignFiles(given.folder)).toEqual(before);
    });

    test.each([
      ['file.saveCopy', {}],
      ['export.save', { scope: { kind: 'campaign' }, format: 'md', lang: 'en' }],
      ['export.save', { scope: { kind: 'campaign' }, format: 'json', lang: 'en' }],
      ['export.save', { scope: { kind: 'campaign' }, format: 'pdf', lang: 'en' }],
    ])('%s %j spares the file that it was to replace', async (...step) => {
      const { folder } = await scene();
      const count = () => readdirSync(folder).length;
      const others = count();
      expect(play(folder, 100_000, step).refused).toEqual([null]);
      expect(count()).toBe(others + 1);
      const before = campaignFiles(folder);
      expect(play(folder, 100, step).refused).toEqual(['file.full']);
      expect(campaignFiles(folder)).toEqual(before);
    });

    test('the display can still be blanked', async () => {
      const { folder } = await scene();
      const steps = [
        ['journal.write', { text: 'Dawn' }],
        ['display.blank', { blank: true }],
      ];
      expect(play(folder, 1, ...steps).refused).toEqual(['file.full', null]);
    });

    test('a browser is offered no cut download', () => {
      expect(play(scratchFolder(), 100, ['download', 20e6]).refused).toEqual(['file.full']);
    });

    test('Put my version back spares the other one, and ours stays on screen with no backup', async () => {
      const { folder, at, path } = await scene();
      const theirs = readFileSync(at('older'));
      const steps = [
        ['rename', at('older'), path],
        ['file.settle', { version: 'ours' }],
        ['campaign.setting'],
      ];
      const { refused, told } = play(folder, 100, ...steps);
      expect(refused).toEqual([null, 'file.full', null]);
      expect(told).toContain('backup.failed');
      expect(readFileSync(path).equals(theirs)).toBe(true);
      expect(readdirSync(at('campaigns'))).toHaveLength(1);
    });

    test('the backup on closing is reported, and leaves no cut one', async () => {
      const { folder, at } = await scene();
      rmSync(at('backups'), { recursive: true });
      expect(play(folder, 100).told).toEqual(['backup.failed']);
      expect(filesIn(at('backups'))).toEqual({});
    });

    test('the preferences and the window’s place stay as they were', async () => {
      const { folder, at } = await scene();
      const preferences = JSON.parse(readFileSync(at('preferences.json'), 'utf8'));
      preferences.recent.push({ ...preferences.recent[0], path: 'far/'.repeat(200) });
      writeFileSync(at('preferences.json'), JSON.stringify(preferences));
      writeFileSync(at('window.json'), 'An earlier place');
      const before = filesIn(folder);
      expect(play(folder, 1, ['workspace.prefer', { theme: 'light' }]).told).toContain('file.full');
      expect(play(folder, 0, ['placement', at('window.json'), { maximized: true }]).refused).toEqual([
        'file.full',
      ]);
      expect(filesIn(folder)).toEqual(before);
    });

    test('a campaign that was left when that could not be noted is not reopened in silence', async () => {
      const { folder, at, path } = await scene();
      expect(play(folder, 0, ['campaign.open', { path: at('older') }]).refused).toEqual([null]);
      const gm = startApp(folder);
      gm.workspace.resume();
      const startProblem = { code: 'file.maybeLeft', details: { path } };
      expect(await gm.call('workspace.get')).toMatchObject({ path: null, startProblem });
      expect((await gm.call('campaign.list')).recent).toMatchObject([{ path }]);

      await gm.call('campaign.open', { path: at('older') });
      const next = startApp(folder);
      next.workspace.resume();
      expect(next.workspace.file.path).toBe(at('older'));
    });
  });
});
