import { expect, test } from 'vitest';
import { withDifference } from '@shared/difference';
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

test('an edition is told as its difference from the one held, or whole if that one is forgotten', async () => {
  const { app, write } = await startWithCampaign();
  const question = { name: 'journal.latest', input: { limit: 5 } };
  const after = async (edition) => (await app.call('gm', 'round', [{ ...question, edition }])).value[0];
  await write('Rain.');
  const first = await after(0);
  expect(await after(first.number)).toBeNull();
  await write('Snow.');
  await app.call('gm', 'note.create', { title: 'Elsewhere' });
  const second = await after(first.number);
  const whole = await app.call('gm', question.name, question.input);
  expect(JSON.stringify(second)).not.toContain('Rain.');
  expect(withDifference(first.difference.is, second.difference)).toEqual(whole);
  expect((await after(first.number)).difference).toEqual({ is: whole });
});

test('a round answers again only what the latest change has outdated', async () => {
  const { app, write } = await startWithCampaign();
  const questions = await Promise.all(
    [
      { name: 'journal.latest', input: { limit: 5 } },
      { name: 'notes.pinned', input: {} },
    ].map(async (question) => ({ ...question, held: await app.call('gm', question.name, question.input) })),
  );
  expect(await app.call('gm', 'round', questions)).toMatchObject({ value: [null, null] });
  await write('Rain.');
  expect(await app.call('gm', 'round', questions)).toMatchObject({
    value: [{ value: [{ facts: { text: 'Rain.' } }] }, null],
  });
  const forbidden = { ok: false, problem: { code: 'operation.forbidden' } };
  expect(await app.call('players', 'round', questions)).toMatchObject({ value: [forbidden, forbidden] });
});
