import { expect, test, vi } from 'vitest';
import { startWithCampaign } from '../../../../test/app';
import { forecastAt } from '../../../../test/forecast';

async function withFight() {
  const started = await startWithCampaign();
  const { id: hero } = await started.call('character.create', { name: 'Ana', kind: 'player' });
  await started.call('fight.addParty');
  await started.call('fight.add', { name: 'Rat', count: 2 });
  return { ...started, hero };
}

test('the thread gives the figures of the rules, and touches neither the file nor the dice, nor the players', async () => {
  const { app, call, rows, pushes, workspace } = await withFight();
  const die = vi.spyOn(workspace.surroundings.chance, 'die');
  const toPlayers = vi.fn();
  app.subscribe('players', toPlayers);
  const [before, pushed] = [rows(), pushes.length];

  const rough = await call('forecast.get', { rough: true, runs: 2000 });
  const full = await call('forecast.get', { runs: 2000 });
  expect(rough).toMatchObject({ final: false, forecast: { runs: 100 } });
  expect(full.forecast).toEqual(forecastAt({ file: workspace.campaign }, 2000));
  // Back at a known position, there is no rough figure to see first.
  expect(await call('forecast.get', { rough: true, runs: 2000 })).toEqual(full);

  expect(rows()).toEqual(before);
  expect(pushes.slice(pushed).filter(({ parts }) => parts.join() !== 'workspace')).toEqual([]);
  expect(die).not.toHaveBeenCalled();
  expect(toPlayers).not.toHaveBeenCalled();
  for (const name of ['forecast.get', 'forecast.tune', 'forecast.fight', 'forecast.apply'])
    expect(await app.call('players', name, {})).toMatchObject({ problem: { code: 'operation.forbidden' } });
});

test('a forecast that gives way to commands goes on to the same figures', async () => {
  const { call, write, workspace } = await withFight();
  const underWay = call('forecast.get', { runs: 5000 });
  await call('forecast.get', { runs: 50 });
  for (const text of ['Rain.', 'Wind.']) await write(text);
  expect((await underWay).forecast).toEqual(forecastAt({ file: workspace.campaign }, 5000));
});

test('a long forecast lets a short one by, outlives what does not concern it, and stops when outdated or closed', async () => {
  const { call, refusal, write, hero, path } = await withFight();
  const ended = vi.fn();
  const long = refusal('forecast.get', { runs: 1_000_000 }).finally(ended);
  await write('Rain.');
  expect((await call('forecast.get', { runs: 50 })).forecast.runs).toBe(50);
  expect(ended).not.toHaveBeenCalled();
  await call('health.damage', { characterIds: [hero], points: 1 });
  expect(await long).toBe('operation.cancelled');

  const [first, second] = [3, 4].map((rounds) => refusal('forecast.tune', { goal: { rounds } }));
  expect(await first).toBe('operation.cancelled');
  await call('campaign.close');
  expect(await second).toBe('operation.cancelled');
  expect(await refusal('forecast.get')).toBe('campaign.none');

  await call('campaign.open', { path });
  await call('fight.add', { name: 'Rat', count: 97 });
  expect((await call('forecast.get', { rough: true })).forecast).toMatchObject({ word: 'deadly', runs: 100 });
  await call('fight.advance');
  await call('fight.end');
  expect((await call('forecast.get', { fightId: 1 })).problem.code).toBe('fight.over');
});
