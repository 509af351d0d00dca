import { expect, test } from 'vitest';
import { deletionNotice } from '../src/renderer/app/deletion-words';
import { startWithCampaign } from './app';

test('a deletion counts all that went with it', async () => {
  const { app, call } = await startWithCampaign();
  const { id } = await call('world.create', { name: 'Marsh', game: 'sum' });
  const npc = await call('character.create', { name: 'Ondine', worldId: id });
  await call('note.create', { owner: { kind: 'world', id } });
  await call('note.create', { owner: { kind: 'character', id: npc.id } });
  await call('note.create', {});
  const { deleted } = await app.call('gm', 'world.delete', { id });
  expect(deletionNotice(deleted, 'en')).toBe('Deleted: 1 world, with 1 character and 2 notes.');
  expect(deletionNotice(deleted, 'fr')).toBe('Suppression\u00a0: 1 monde, avec 1 personnage et 2 notes.');
});

test('a command meant for a campaign that is no longer open is refused', async () => {
  const { call, refusal } = await startWithCampaign();
  const { opening } = await call('workspace.get');
  expect(await refusal('campaign.rename', { name: 'Mine', opening })).toBeUndefined();
  await call('campaign.create', { name: 'Other', game: 'sum', worldName: 'First' });
  expect(await refusal('campaign.rename', { name: 'Stray', opening })).toBe('operation.campaignLeft');
  expect((await call('campaign.setting')).name).toBe('Other');
});
