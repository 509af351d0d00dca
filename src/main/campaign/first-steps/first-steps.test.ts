import { expect, test } from 'vitest';
import { newTable } from '../../../../test/table';

test('the steps follow the campaign, in any order, and end with the last', () => {
  const { play, add } = newTable('sum');
  const steps = () => play('firstSteps.get', {});
  add('Ondine');
  play('note.create', { title: 'Not a plan' });
  expect(steps()).toEqual({ party: [], rolled: false, planned: false });
  play('plan.create', { lang: 'en' });
  play('test.roll', { request: { base: 50 } });
  expect(steps()).toEqual({ party: [], rolled: true, planned: true });
  add('Mara', {}, { kind: 'player' });
  expect(steps()).toBeNull();
  play('history.undo', {});
  expect(steps()).not.toBeNull();
});

test('they go once skipped, or once a session has ended', () => {
  const { play } = newTable('sigil');
  play('firstSteps.skip', {});
  expect(play('firstSteps.get', {})).toBeNull();
  play('history.undo', {});
  play('session.start', {});
  expect(play('firstSteps.get', {})).not.toBeNull();
  play('session.end', {});
  expect(play('firstSteps.get', {})).toBeNull();
});
