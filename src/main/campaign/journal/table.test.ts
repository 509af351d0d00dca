import { expect, test } from 'vitest';
import { newTable } from '../../../../test/table';

test('the latest entries come under their sessions, with tonight’s even when it is empty', () => {
  const { play } = newTable('sum');
  for (const text of ['Dawn.', 'Noon.', 'Dusk.']) play('journal.write', { text });
  play('session.end', {});
  play('session.start', { title: 'The lock' });
  expect(play('journal.table', { limit: 2 }).sessions).toMatchObject([
    { number: 1, entries: [{ facts: { text: 'Noon.' } }, { facts: { text: 'Dusk.' } }] },
    { number: 2, title: 'The lock', entries: [] },
  ]);
});

test('the last roll can be corrected until its session ends', () => {
  const { play, add } = newTable('sigil');
  const characterId = add('Mara', { scores: { strength: 60 }, bones: 1, maxBones: 1 }, { kind: 'player' });
  const { id } = play('test.roll', { request: { characterId, score: 'strength' }, dice: '81' });
  play('journal.write', { text: 'The door holds.' });
  expect(play('journal.table', { limit: 5 }).latestRoll).toMatchObject({ roll: { id }, whyNoReroll: null });
  play('session.end', {});
  expect(play('journal.table', { limit: 5 }).latestRoll).toBeNull();
});
