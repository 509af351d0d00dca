import { describe, expect, test } from 'vitest';
import { startApp, startWithCampaign } from '../../../../test/app';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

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

test('a change made by one of SQLite’s JSON functions is undone and redone', () => {
  const { file, play, clock } = newTable('sum');
  play('journal.write', { text: 'One' });
  const before = rowsOf(file);
  file.write({ label: { en: 'edit', fr: 'edit' }, subject: '', mergeKey: null }, clock.now, () =>
    file.db.run("UPDATE entry SET facts = json_set(facts, '$.text', 'Two')"),
  );
  const after = rowsOf(file);
  play('history.undo', {});
  expect(rowsOf(file)).toEqual(before);
  play('history.redo', {});
  expect(rowsOf(file)).toEqual(after);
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

describe('a long note', () => {
  const long = Array.from({ length: 6400 }, (_, word) => `mot${word}`).join(' ');

  function withNote() {
    const table = newTable('sum');
    const { id } = table.play('note.create', { text: long });
    const { db } = table.file;
    return {
      ...table,
      db,
      type: (text: string) => table.play('note.update', { id, text }),
      text: () => db.get<{ text: string }>('SELECT text FROM note').text,
      stored: () => db.get<{ size: number }>('SELECT sum(length(changes)) AS size FROM undo_step').size,
    };
  }

  test('is not stored whole at each edit, and every edit undoes and redoes', () => {
    const { play, type, text, stored } = withNote();
    const versions = [long];
    for (let edit = 0; edit < 100; edit++) {
      const last = versions.at(-1);
      versions.push(`${edit} ${last.slice(0, edit * 400)}é🎲${last.slice(edit * 400 + 3)}.`.toWellFormed());
      type(versions.at(-1));
      play('campaign.rename', { name: `Between ${edit}` });
    }
    expect(stored()).toBeLessThan(long.length + 100 * 1000);
    for (const version of versions.toReversed().slice(1)) {
      for (let step = 0; step < 2; step++) play('history.undo', {});
      expect(text()).toBe(version);
    }
    play('history.jump', { id: play('history.list', {})[0].id });
    expect(text()).toBe(versions.at(-1));
  });

  test('typed in one run is one small step, even through a moment when it was short', () => {
    const { play, type, text, stored } = withNote();
    for (const typed of [`${long} a`, `B ${long} a`, 'Oops', `C ${long} a`, `C ${long} ab`]) type(typed);
    expect(stored()).toBeLessThan(long.length + 1000);
    play('history.undo', {});
    expect(text()).toBe(long);
    play('history.redo', {});
    expect(text()).toBe(`C ${long} ab`);
  });

  test('in a step of format 1, which holds it whole, undoes, redoes and is typed on', () => {
    const { play, db, type, text } = withNote();
    type(`${long} a`);
    const whole = [{ table: 'note', id: 1, before: { text: long }, after: { text: `${long} a` } }];
    const store = () =>
      db.run('UPDATE undo_step SET changes = ? WHERE mergeKey IS NOT NULL', JSON.stringify(whole));
    store();
    type(`${long} ab`);
    store();
    play('history.undo', {});
    expect(text()).toBe(long);
    play('history.redo', {});
    expect(text()).toBe(`${long} a`);
  });

  test('that another program has edited is not garbled by an undo', () => {
    const { file, play, clock, db, type, text } = withNote();
    type(`${long} a`);
    file.write(null, clock.now, () => db.run("UPDATE note SET text = 'Outside ' || text"));
    expect(refusalOf(() => play('history.undo', {}))?.code).toBe('undo.textChanged');
    expect(text()).toBe(`Outside ${long} a`);
  });
});
