import { expect, test } from 'vitest';
import { startWithCampaign } from '../../test/app';

test('an answer names the last change before it, except to the players', async () => {
  const { app, pushes, write } = await startWithCampaign();
  const [before] = await Promise.all([app.call('gm', 'journal.latest', { limit: 5 }), write('Rain.')]);
  const after = await app.call('gm', 'journal.latest', { limit: 5 });
  const { serial } = pushes.findLast((push) => push.type === 'changed')!;
  expect(before).toMatchObject({ value: [], serial: serial! - 1 });
  expect(after).toMatchObject({ value: [{ facts: { text: 'Rain.' } }], serial });
  expect(await app.call('players', 'display.view', {})).not.toHaveProperty('serial');
});
