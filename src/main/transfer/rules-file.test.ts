import { expect, test } from 'vitest';
import { defaultRules } from '@main/rules/defaults';
import { startWithCampaign } from '../../../test/app';

test('house rules travel to another campaign, where loading them undoes', async () => {
  const [from, to] = [await startWithCampaign(), await startWithCampaign()];
  await from.call('rules.add', { list: 'skills', name: 'Navigation' });
  await from.call('rules.edit', { path: ['sigil', 'furtherAction'], value: -10 });
  await from.call('rules.save');
  await to.call('rules.load', { base64: (await from.downloaded()).toString('base64') });
  expect((await to.call('campaign.setting')).rules).toEqual((await from.call('campaign.setting')).rules);
  await to.call('history.undo');
  expect((await to.call('campaign.setting')).rules).toEqual(defaultRules);
});

const saved = (version: number, rules: object) =>
  JSON.stringify({ format: 'paravent-rules', version, rules });

test.each([
  ['rules.notRulesFile', 'Name,Strength'],
  ['import.badJson', saved(1, defaultRules).slice(0, 500)],
  ['import.newer', saved(2, defaultRules)],
  ['rules.generalTrack', saved(1, { ...defaultRules, sum: { ...defaultRules.sum, tracks: [] } })],
])('a file is refused with %s', async (code, text) => {
  const { refusal } = await startWithCampaign();
  expect(await refusal('rules.load', { base64: Buffer.from(text).toString('base64') })).toBe(code);
});
