import { expect, test } from 'vitest';
import { startApp, startWithCampaign } from '../../../test/app';
import { newTable, refusalOf, rowsOf } from '../../../test/table';

test('undo and redo go on after a restart, with the same dice', async () => {
  const first = await startWithCampaign();
  const start = first.rows();
  await first.call('character.create', { name: 'Mara' });
  await first.write('One');
  const middle = first.rows();
  await first.call('test.rollGroup', { tests: Array(10).fill({ request: { base: 50 } }) });
  const end = first.rows();
  await first.call('history.undo');
  first.workspace.quit();

  const gm = startApp(first.dataFolder);
  gm.workspace.resume();
  expect(gm.rows()).toEqual(middle);
  await gm.call('history.redo');
  expect(gm.rows()).toEqual(end);
  expect(await gm.call('history.jump', { id: null })).toBe(3);
  expect(gm.rows()).toEqual(start);
});

test('a jump goes back or forward to just after any step', () => {
  const { file, play } = newTable('sum');
  const states = ['One', 'Two', 'Three', 'Four'].map((text) => {
    play('journal.write', { text });
    return { id: play('history.next', {}).undo.id, rows: rowsOf(file) };
  });
  for (const index of [0, 2, 2, 1, 3]) {
    play('history.jump', { id: states[index].id });
    expect(rowsOf(file)).toEqual(states[index].rows);
    expect(play('history.list', {}).map(({ undone }) => undone)).toEqual(
      [3, 2, 1, 0].map((step) => step > index),
    );
  }
  expect(refusalOf(() => play('history.jump', { id: 999 }))?.code).toBe('row.missing');
});

test('the last 1,000 steps are kept', () => {
  const { play, journal } = newTable('sum');
  for (let line = 1; line <= 1005; line++) play('journal.write', { text: `Line ${line}` });
  expect(play('history.list', {})).toHaveLength(1000);
  play('history.jump', { id: null });
  expect(journal().at(-1)).toBe('Line 5');
  expect(refusalOf(() => play('history.undo', {}))?.code).toBe('undo.nothing');
});

test('a new change drops what was undone; a refused one does not', () => {
  const { play } = newTable('sum');
  play('journal.write', { text: 'One' });
  play('history.undo', {});
  expect(refusalOf(() => play('session.end', {}))).toBeDefined();
  expect(play('history.next', {}).redo).not.toBeNull();
  play('journal.write', { text: 'Two' });
  expect(refusalOf(() => play('history.redo', {}))?.code).toBe('redo.nothing');
});

test('a run of typing is one step, which an undo or another command ends', () => {
  const { play } = newTable('sum');
  const nameAfterUndo = () => (play('history.undo', {}), play('campaign.setting', {}).name);
  for (const name of ['A', 'Ab', 'Abc']) play('campaign.rename', { name });
  play('journal.write', { text: 'Between' });
  play('campaign.rename', { name: 'Abcd' });
  play('history.undo', {});
  play('history.redo', {});
  play('campaign.rename', { name: 'Abcde' });
  expect(Array.from({ length: 4 }, nameAfterUndo)).toEqual(['Abcd', 'Abc', 'Abc', 'Test']);
});

test('a command that fails halfway leaves nothing, and no step', () => {
  const { file, play, clock } = newTable('sum');
  const before = rowsOf(file);
  const step = { label: { en: 'test', fr: 'test' }, subject: '', mergeKey: null };
  expect(() =>
    file.write(step, clock.now, () => {
      file.db.run("UPDATE world SET name = 'Halfway'");
      throw new Error('Halfway');
    }),
  ).toThrow('Halfway');
  play('journal.write', { text: 'One' });
  expect(play('history.jump', { id: null })).toBe(1);
  play('history.redo', {});
  expect(rowsOf(file).world).toEqual(before.world);
});
