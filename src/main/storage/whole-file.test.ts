import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { refuse } from '@shared/problems';
import { refusalOf, scratchFolder } from '../../../test/table';
import { fillWhole, fillWholeSync, writeWhole } from './whole-file';

function goodFile() {
  const folder = scratchFolder();
  const path = join(folder, 'file');
  fs.writeFileSync(path, 'good');
  const contents = () =>
    Object.fromEntries(
      fs.readdirSync(folder).map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]),
    );
  return { folder, path, contents };
}

function refuseRenames(times: number) {
  const rename = vi.spyOn(fs, 'renameSync');
  for (let time = 0; time < times; time++) {
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error('Held'), { code: 'EPERM' });
    });
  }
  syncBuiltinESMExports();
  onTestFinished(() => {
    rename.mockRestore();
    syncBuiltinESMExports();
  });
}

test('a failure halfway leaves the earlier file, and is told under its name', async () => {
  const { path, contents } = goodFile();
  const filling = fillWhole(path, async (temporary) => {
    await writeFile(temporary, 'ha');
    refuse('file.full', { path: temporary });
  });
  await expect(filling).rejects.toMatchObject({ problem: { code: 'file.full', details: { path } } });
  expect(contents()).toEqual({ file: 'good' });
  await fillWhole(path, (temporary) => writeFile(temporary, 'new'));
  expect(contents()).toEqual({ file: 'new' });
});

test('a rename that is refused for a moment is tried again', () => {
  const { path, contents } = goodFile();
  refuseRenames(3);
  writeWhole(path, 'new');
  expect(contents()).toEqual({ file: 'new' });
});

test('a rename that stays refused means that the file is busy', () => {
  const { path, contents } = goodFile();
  refuseRenames(100);
  expect(refusalOf(() => writeWhole(path, 'new'))).toEqual({ code: 'file.busy', details: { path } });
  expect(contents()).toEqual({ file: 'good' });
});

test.skipIf(process.platform === 'win32')('a link stays one, and its file keeps its mode', () => {
  const { path, contents } = goodFile();
  const link = join(scratchFolder(), 'link');
  fs.symlinkSync(path, link);
  fs.chmodSync(path, 0o640);
  writeWhole(link, 'new');
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  expect(fs.statSync(path).mode & 0o777).toBe(0o640);
  expect(contents()).toEqual({ file: 'new' });
});

test('what a killed Paravent left is cleared, but not what a running one is writing', () => {
  const { folder, path, contents } = goodFile();
  const running = fillWholeSync(path, (temporary) => basename(temporary));
  const killed = running.replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ['--version']).pid}-`);
  const remote = killed.replace(/-\w{8}-/, '-00000000-');
  for (const name of [running, killed, `${killed}-journal`, remote])
    fs.writeFileSync(join(folder, name), 'ha');
  writeWhole(path, 'new');
  expect(contents()).toEqual({ file: 'new', [running]: 'ha', [remote]: 'ha' });
});
