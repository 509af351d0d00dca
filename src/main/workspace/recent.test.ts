import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startWithCampaign } from '../../../test/app';

test('the recent list follows a rename, a hop and their undoing', async () => {
  const { call } = await startWithCampaign();
  const listed = async () => (await call('campaign.list')).recent;
  const before = await listed();
  await call('campaign.rename', { name: 'The Long Road' });
  await call('hop.make', { name: 'Harbour', game: 'sigil' });
  expect(await listed()).toMatchObject([{ name: 'The Long Road', game: 'sigil' }]);
  await call('history.undo');
  await call('history.undo');
  expect(await listed()).toEqual(before);
});

test('a copy and its original are marked as namesakes, until one is renamed', async () => {
  const { call, workspace } = await startWithCampaign();
  const marks = async () => (await call('campaign.list')).recent.map(({ namesake }) => namesake);
  const { path } = workspace.campaign;
  const copy = path.replace(/\.paravent$/, ' copy$&');
  await call('campaign.close');
  copyFileSync(path, copy);
  await call('campaign.open', { path: copy });
  expect(await marks()).toEqual([true, true]);
  await call('campaign.rename', { name: 'What if' });
  expect(await marks()).toEqual([false, false]);
});
