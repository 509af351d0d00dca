import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startWithCampaign } from './app';

function forecast(...args: string[]) {
  const env = { ...process.env, LC_ALL: 'en_GB.UTF-8' };
  return spawnSync(process.execPath, ['out/main/cli.js', 'forecast', ...args], { env, encoding: 'utf8' });
}

test('`forecast` gives the screen’s figures, for the fight on the Table or one by name, and leaves the file alone', async () => {
  const { call, path } = await startWithCampaign();
  await call('character.create', { name: 'Ana', kind: 'player' });
  await call('fight.create', { name: 'Écluse' });
  await call('fight.add', { name: 'Rat' });
  await call('fight.create', { name: 'Cellar' });
  await call('fight.addParty');
  await call('fight.add', { name: 'Rat', count: 2 });
  const onScreen = (await call('forecast.get', { runs: 400 })).forecast;
  const onCard = (await call('forecast.get', { fightId: 1, asStarted: true, runs: 400 })).forecast;
  await call('campaign.close');
  const bytes = readFileSync(path);

  expect(JSON.parse(forecast(path, '--runs', '400', '--json').stdout)).toMatchObject({
    fight: 'Cellar',
    ...onScreen,
  });
  expect(forecast(path, '--fight', 'cellar', '--runs', '400', '--seed', '7', '--lang', 'fr').stdout).toMatch(
    /^Cellar\n\S+ · victoire \d+\s% · quelqu’un tombe \d+\s% · environ \d+ rounds\n.*Ana.*\n.*400 fois.*4,9 points/,
  );
  const oneSided = forecast(path, '--fight', 'ecluse', '--json');
  expect([oneSided.status, JSON.parse(oneSided.stdout).error.code]).toEqual([1, 'forecast.noSide']);
  const withParty = forecast(path, '--fight', 'ecluse', '--party', '--runs', '400', '--json');
  expect(JSON.parse(withParty.stdout)).toMatchObject(onCard);
  expect(forecast(path, '--fight', 'Attic')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Écluse, Cellar'),
  });
  expect(forecast(path, '--runs', '0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('from 1 to'),
  });
  expect(readFileSync(path).equals(bytes)).toBe(true);
});
