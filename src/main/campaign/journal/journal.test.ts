import { expect, test } from 'vitest';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

function wounded() {
  const table = newTable('sigil');
  const mara = table.add('Mara', {}, { kind: 'player' });
  table.play('health.damage', { characterIds: [mara], points: 3 });
  return { ...table, latest: () => table.play('journal.latest', { limit: 1 })[0]! };
}

test('an event takes the GM’s words and keeps its figure, and a run of typing undoes as one', () => {
  const { play, journal, latest } = wounded();
  const before = journal();
  play('journal.edit', { id: latest().id, text: 'Mara' });
  play('journal.edit', { id: latest().id, text: 'Mara falls down the stairs' });
  expect(journal('fr')).toEqual(['−3 · Mara falls down the stairs']);
  expect(refusalOf(() => play('journal.edit', { id: latest().id, text: ' ' }))?.code).toBe('input.required');
  play('history.undo', {});
  expect(journal()).toEqual(before);
});

test('a roll keeps its dice when edited, and its corrections follow it into hiding', () => {
  const { play, journal, latest } = wounded();
  const roll = play('test.roll', { request: { base: 50 }, dice: '42' });
  play('journal.edit', { id: latest().id, text: 'the lock' });
  play('journal.hide', { id: latest().id, secret: true });
  play('roll.overrule', { id: roll.id, success: false });
  expect(latest()).toMatchObject({ secret: true, struck: false });
  expect(journal().at(-1)).toMatch(/^42 · .*the lock · Failure/);
});

test('deleting an entry changes nothing in the game', () => {
  const { play, file, journal, latest } = wounded();
  const { character } = rowsOf(file);
  play('journal.delete', { id: latest().id });
  expect(journal()).toEqual([]);
  expect(rowsOf(file).character).toEqual(character);
});
