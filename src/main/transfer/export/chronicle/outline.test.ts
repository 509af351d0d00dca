import { expect, test } from 'vitest';
import { newTable } from '../../../../../test/table';
import { outlineChronicle } from './outline';

test('the chronicle puts sessions in the order and the stays of the world log', () => {
  const { play, file, clock } = newTable('sum');
  const roll = play('test.roll', { request: { base: 50 } });
  play('hop.make', { name: 'Second' });
  play('journal.write', { text: 'Sand.' });
  play('session.end', {});
  play('session.addPast', { day: '2026-02-20', number: 7 });
  play('session.addPast', { day: '2026-02-01', number: 9 });
  play('stay.addPast', { name: 'Winter', firstDay: '2026-01-14', lastDay: '2026-03-01' });
  play('roll.overrule', { id: roll.id, success: true });

  const edition = { scope: { kind: 'campaign' }, lang: 'en', players: false, storyOnly: false } as const;
  const { chapters } = outlineChronicle({ db: file.db, now: clock.now }, edition);
  const numbers = ({ sessions }) => sessions.map(({ number }) => number);
  expect(chapters.map(numbers)).toEqual([[9, 7], [1], [1]]);
  expect(chapters.map(({ stay }) => numbers(play('stay.get', { id: stay.id })))).toEqual([[9, 7], [1], [1]]);
});
