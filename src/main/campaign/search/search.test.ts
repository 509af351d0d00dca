import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeLink } from '@shared/campaign/notes';
import { piecesOf } from '@shared/campaign/search';
import { matches } from '@shared/language/text';
import { newTable } from '../../../../test/table';

function found({ play }, typed) {
  return play('search.find', { typed }).hits.map(({ name }) => name);
}

test.each([
  ['eleve', 'Élève'],
  ['ÉLÈ', 'Élève'],
  ['oeil', 'Mauvais œil'],
  ['Œil', 'Mauvais œil'],
  ['eclusier', 'l’Éclusier'],
  ["l'éclu", 'l’Éclusier'],
  ['"jean-luc*', 'Jean-Luc AND Co'],
  ['AND', 'Jean-Luc AND Co'],
  ['зой', 'Зойка'],
])('%s finds %s', (typed, name) => {
  const table = newTable('sum');
  for (const each of ['Élève', 'Mauvais œil', 'l’Éclusier', 'Jean-Luc AND Co', 'Зойка']) table.add(each);
  expect(found(table, typed)).toEqual([name]);
});

test('nothing that is typed is an error', async () => {
  const { play } = newTable('sum');
  play('journal.write', { text: 'a b' });
  const typed = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...'"*^:()-+ ab', 'NEAR', 'OR') }),
  );
  await fc.assert(
    fc.property(typed, (typed) => void play('search.find', { typed })),
    { seed: 1, numRuns: 1000 },
  );
});

test('it covers sheets, notes, sessions and the journal, a name first, and each leads to its place', () => {
  const { play, add } = newTable('sum');
  add('Mara', { gear: [{ name: 'Brass lantern' }] });
  play('note.create', { title: 'Lantern' });
  play('session.start', { title: 'A long night of lanterns and lies' });
  play('journal.write', { text: 'The lantern goes out.' });
  play('journal.write', { text: 'Dawn.' });
  const { hits, entries } = play('search.find', { typed: 'lant' });
  expect(hits.map(({ place }) => place)).toEqual(['notes/1', 'sessions/1', 'characters/1']);
  expect(hits[2].excerpt).toBe('Brass lantern');
  expect(entries).toMatchObject([{ session: 1, facts: { text: 'The lantern goes out.' } }]);
  expect(play('search.find', { typed: 'lant', limit: 2 })).toMatchObject({ more: true, hits: { length: 2 } });
});

test('an old name comes before hundreds of newer mentions, and all can be reached', () => {
  const table = newTable('sum');
  table.add('Heron');
  for (let count = 0; count < 320; count++) table.play('note.create', { title: 'Rumour', text: 'A heron.' });
  expect(found(table, 'heron')[0]).toBe('Heron');
  expect(table.play('search.find', { typed: 'heron', limit: 400 })).toMatchObject({
    hits: { length: 321 },
    more: false,
  });
});

test('the index follows edits, cascades, undo and redo', () => {
  const table = newTable('sum');
  const { play } = table;
  const id = table.add('Heron');
  play('note.create', { owner: { kind: 'character', id }, title: 'Heron’s debt' });
  const steps = [
    [() => play('character.update', { id, name: 'Egret' }), ['Heron’s debt']],
    [() => play('characters.delete', { ids: [id] }), []],
    [() => play('history.undo', {}), ['Heron’s debt']],
    [() => play('history.undo', {}), ['Heron', 'Heron’s debt']],
    [() => play('history.redo', {}), ['Heron’s debt']],
  ];
  for (const [step, names] of steps) {
    step();
    expect(found(table, 'heron')).toEqual(names);
  }
});

test('the index follows the words of a sheet', () => {
  const table = newTable('sum');
  const id = table.add('Mara', { gear: [{ name: 'Lantern' }] });
  table.play('character.update', { id, sheet: { game: 'sum', gear: [{ name: 'Rope' }] } });
  expect([found(table, 'lantern'), found(table, 'rope')]).toEqual([[], ['Mara']]);
});

test('an undone journal line is found no more, until it is redone', () => {
  const { play } = newTable('sum');
  const count = () => play('search.find', { typed: 'coeur' }).entries.length;
  play('journal.write', { text: 'Un cœur bat.' });
  play('history.undo', {});
  expect(count()).toBe(0);
  play('history.redo', {});
  expect(count()).toBe(1);
});

test.each([
  ['soren', 'Søren'],
  ['SØR', 'Søren'],
  ['lucja', 'Łucja'],
  ['weiss', 'Weiß'],
  ['karen', "Ka'ren"],
  ['ka’ren', "Ka'ren"],
  ['ren', "Ka'ren"],
  ['dartagnan', 'd’Artagnan'],
  ['le', 'Léa'],
])('%s is %s alone, for search, a filter box and the command bar', (typed, name) => {
  const table = newTable('sum');
  const names = ['Søren', 'Łucja', 'Weiß', "Ka'ren", 'd’Artagnan', 'l’Éclusier', 'Léa'];
  for (const each of names) table.add(each, { scores: { perception: 50 } }, { kind: 'player' });
  expect(found(table, typed)).toEqual([name]);
  expect(names.filter((each) => matches(each, typed))).toEqual([name]);
  table.play('bar.run', { line: `${typed} perception` });
  expect(table.journal().at(-1)).toContain(name);
  table.play('journal.write', { text: `Enter ${name}.` });
  expect(table.play('search.find', { typed: `enter ${typed}` }).entries).toHaveLength(1);
});

test.each([
  ['weiss sor', 'Weiß met Søren.', '[Weiß] met [Søren].'],
  ['karen', 'Ask Ka’ren, not Ka.', 'Ask [Ka’ren], not Ka.'],
  ['eclu', 'Chez l’Éclusier', 'Chez l’[Éclusier]'],
])('%s is highlighted in %s', (typed, text, marked) => {
  const pieces = piecesOf(text, typed).map((piece, at) => (at % 2 ? `[${piece}]` : piece));
  expect(pieces.join('').replaceAll('][', '')).toBe(marked);
});

test('a link is found by its words and by its target’s name of today, and not by its address', () => {
  const table = newTable('sum');
  const { play } = table;
  const id = table.add('Ondine');
  const link = writeLink({ kind: 'character', id, name: 'the stranger' });
  play('note.create', { title: 'Plot', text: `Ask ${link}.` });
  const finding = () =>
    ['stranger', 'ondine', 'ferry', 'character', String(id)].filter((typed) =>
      found(table, typed).includes('Plot'),
    );
  const excerpt = (typed) => play('search.find', { typed }).hits.at(-1).excerpt;

  expect(finding()).toEqual(['stranger', 'ondine']);
  play('character.update', { id, name: 'Ferrywoman' });
  expect(finding()).toEqual(['stranger', 'ferry']);
  expect([excerpt('ferry'), excerpt('stranger')]).toEqual(['Ask Ferrywoman.', 'Ask the stranger.']);
  play('characters.delete', { ids: [id] });
  expect(finding()).toEqual(['stranger']);
  play('history.undo', {});
  expect(finding()).toEqual(['stranger', 'ferry']);
  play('history.undo', {});
  expect(finding()).toEqual(['stranger', 'ondine']);
});
