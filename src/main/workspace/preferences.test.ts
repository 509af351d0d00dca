import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startApp, startWithCampaign } from '../../../test/app';

/** The data folder's disk is full, and the GM goes on in a copy on another. */
async function movedToCopy() {
  const gm = await startWithCampaign();
  const write = fs.writeFileSync;
  const full = vi.spyOn(fs, 'writeFileSync').mockImplementation((path, ...rest) => {
    if (String(path).startsWith(gm.dataFolder)) throw Object.assign(new Error('Full'), { code: 'ENOSPC' });
    write(path, ...rest);
  });
  function makeRoom() {
    full.mockRestore();
    syncBuiltinESMExports();
  }
  syncBuiltinESMExports();
  onTestFinished(makeRoom);
  const copy = await gm.call('file.goOnInCopy', { path: gm.elsewhere() });
  await gm.write('Only in the copy');
  function restart() {
    gm.workspace.quit();
    const next = startApp(gm.dataFolder);
    next.workspace.resume();
    return next.call('workspace.get');
  }
  return { gm, copy, makeRoom, restart };
}

test('after going on in a copy on a full disk, the next start says why it does not open the abandoned file', async () => {
  const { gm, restart } = await movedToCopy();
  const startProblem = { code: 'file.maybeLeft', details: { path: gm.path } };
  expect(await restart()).toMatchObject({ path: null, startProblem });
});

test('and opens the copy if there was room again by the end of the evening', async () => {
  const { copy, makeRoom, restart } = await movedToCopy();
  makeRoom();
  expect(await restart()).toMatchObject({ path: copy, startProblem: null });
});
