import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { outdates } from '@shared/bridge';
import { newTable, refusalOf } from '../../../../test/table';
import { dispatch, realChance } from '../dispatch';
import { noteOperations } from './operations';

function withTree() {
  const table = newTable('sum');
  const note = (title: string, parentId?: number, text = '') =>
    table.play('note.create', { title, parentId, text }).id;
  const places = note('Places');
  const mill = note('Mill', places);
  const cellar = note('Cellar', mill);
  const inside = (id: number | null) =>
    table.play('notes.outline', {}).filter(({ parentId }) => parentId === id);
  const owners = () =>
    Object.fromEntries(table.play('notes.outline', {}).map(({ title, ownerName }) => [title, ownerName]));
  return { ...table, note, places, mill, cellar, inside, owners };
}

test('a note goes neither inside itself, nor too deep, nor before a note that is elsewhere', () => {
  const { play, note, places, mill, cellar } = withTree();
  const refusal = (input) => refusalOf(() => play('note.move', input)).code;
  for (const parentId of [places, cellar])
    expect(refusal({ id: places, parentId })).toBe('note.insideItself');
  expect(refusal({ id: cellar, parentId: null, beforeId: mill })).toBe('note.notBeside');
  const chain = [note('1')];
  while (chain.length < 100) chain.push(note('Next', chain.at(-1)));
  expect(refusalOf(() => note('Too far', chain[99])).code).toBe('note.tooDeep');
  expect(refusal({ id: places, parentId: chain[97] })).toBe('note.tooDeep');
  play('note.move', { id: places, parentId: chain[96] });
});

test('moves give the order that a list would, from notes that all have one position', async () => {
  const { play, file, note, cellar, inside } = withTree();
  const ids = ['Day 1', 'day 2', 'Day 10', 'Écluse', 'Ferry', 'Gate'].map((title) => note(title, cellar));
  const move = fc.tuple(fc.constantFrom(...ids), fc.constantFrom(null, ...ids));
  await fc.assert(
    fc.property(fc.array(move, { maxLength: 6 }), (moves) => {
      file.db.run('UPDATE note SET position = 0');
      let expected = ids;
      for (const [id, beforeId] of moves) {
        play('note.move', { id, parentId: cellar, beforeId });
        const others = expected.filter((one) => one !== id);
        if (id !== beforeId)
          expected = others.toSpliced(beforeId ? others.indexOf(beforeId) : others.length, 0, id);
      }
      expect(inside(cellar).map(({ id }) => id)).toEqual(expected);
    }),
    { numRuns: 30 },
  );
});

test('a nested note has its root’s owner, whichever of them changes', () => {
  const { play, add, note, places, mill, cellar, inside, owners } = withTree();
  const owner = { kind: 'character', id: add('Ondine') };
  play('note.update', { id: mill, owner });
  expect(owners()).toEqual({ Places: '', Mill: 'Ondine', Cellar: 'Ondine' });
  expect(inside(places)).toEqual([]);
  note('Barrel', cellar);
  play('note.update', { id: cellar, owner });
  expect(inside(mill)).toHaveLength(1);
  expect(play('notes.of', owner).notes).toHaveLength(3);
  expect(play('notes.of', { ...owner, outermost: true })).toMatchObject({
    notes: [{ id: mill }],
    nested: { [mill]: 1 },
  });
  play('note.move', { id: cellar, parentId: places });
  expect(owners()).toEqual({ Places: '', Mill: 'Ondine', Cellar: '', Barrel: '' });
  play('history.undo', {});
  expect(owners()).toEqual({ Places: '', Mill: 'Ondine', Cellar: 'Ondine', Barrel: 'Ondine' });
});

test('deleting a note counts those in it, and undo brings them all back', () => {
  const { play, file, places } = withTree();
  const before = play('notes.outline', {});
  expect(dispatch(file, realChance, noteOperations['note.delete'], { id: places }).deleted).toEqual({
    note: 3,
  });
  play('history.undo', {});
  expect(play('notes.outline', {})).toEqual(before);
});

test('the outline is outdated by a title, and not by a text', () => {
  const { file, mill } = withTree();
  const run = (name, input) => dispatch(file, realChance, noteOperations[name], input);
  const [outline, list] = [run('notes.outline', {}), run('notes.list', {})];
  const typing = run('note.update', { id: mill, text: 'Flour' });
  expect([outdates(typing, outline), outdates(typing, list)]).toEqual([false, true]);
  expect(outdates(run('note.update', { id: mill, title: 'Old mill' }), outline)).toBe(true);
});

test('a tag finds its notes and those of the tags under it', () => {
  const { play, note } = withTree();
  const ids = ['#Rivière', '---\ntags: [riviere/gué]\n---', '#rivières `#rivière`'].map((text) =>
    note('', undefined, text),
  );
  expect(play('notes.tagged', { tag: 'rivière' })).toEqual(ids.slice(0, 2));
  expect(play('notes.tags', {})).toHaveLength(3);
});

test('suggestions begin with the exact name, know aliases, and say whether the name is taken', () => {
  const { play, add, note, mill } = withTree();
  for (let count = 0; count < 9; count++) add(`Miller ${count}`);
  const ferryman = note('Le Passeur', mill, '---\naliases: [The Ferryman]\n---');
  const suggest = (typed: string) => play('notes.suggest', { typed });
  expect(suggest('mill').links[0]).toMatchObject({ kind: 'note', id: mill, folder: 'Places' });
  expect(suggest('ferry')).toEqual({
    exists: false,
    links: [{ kind: 'note', id: ferryman, name: 'Le Passeur', alias: 'The Ferryman', folder: 'Mill' }],
  });
  expect(suggest('the ferryman').exists).toBe(true);
});
