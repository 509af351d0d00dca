import { globSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { rowsAt, startApp, startWithCampaign } from '../../../test/app';
import { exported, playedCampaign, writeLines } from '../../../test/exports';
import { rowsOf } from '../../../test/table';

const table = playedCampaign();
writeLines(table, Array(2000).fill('Again.'));
const text = await exported(table, { format: 'json' });

async function someTurns() {
  for (let turn = 0; turn < 5; turn++) await setImmediate();
}

test('the GM plays on while an archive is imported, and then it opens', async () => {
  const gm = await startWithCampaign();
  const importing = gm.call('campaign.importArchive', { text });
  await someTurns();
  await gm.write('Meanwhile');
  expect(rowsAt(await importing)).toEqual(rowsOf(table.file));
  expect(gm.workspace.campaign.path).toBe(await importing);
  expect(rowsAt(gm.path).entry).toHaveLength(1);
});

test('an import reports its progress with no campaign open, and leaves nothing once cancelled', async () => {
  const gm = startApp();
  const importing = gm.refusal('campaign.importArchive', { text });
  await someTurns();
  const { job } = gm.pushes.find((push) => push.type === 'progress')!;
  await gm.call('job.cancel', { id: job });
  expect(await importing).toBe('operation.cancelled');
  expect(gm.pushes.at(-1)).toEqual({ type: 'finished', job });
  expect(globSync(['*', '.*'], { cwd: gm.workspace.campaignsFolder })).toEqual([]);
});

test('an import does not take the place of a campaign opened meanwhile', async () => {
  const gm = startApp();
  const importing = gm.refusal('campaign.importArchive', { text });
  await someTurns();
  const path = await gm.call('campaign.create', { name: 'Other', game: 'sum', worldName: 'First' });
  expect(await importing).toBe('operation.cancelled');
  expect(gm.workspace.campaign.path).toBe(path);
});
