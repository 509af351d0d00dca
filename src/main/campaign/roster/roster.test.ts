import { describe, expect, test } from 'vitest';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';
import { worlds } from '../worlds/worlds';

function namesOn({ play }, asked = {}) {
  return Object.fromEntries(
    play('roster.table', asked).map(({ place, members }) => [place, members.map(({ name }) => name)]),
  );
}

function anotherWorld({ file, clock }, more = {}) {
  return file.write(null, clock.now, () => worlds.insert(file.db, { name: 'Other', game: 'sum', ...more }))
    .value.id;
}

describe('the Table’s roster', () => {
  test('lists the party, then the scene, then this world, and nobody else', () => {
    const table = newTable('sum');
    const worldId = anotherWorld(table);
    table.add('Local');
    table.add('Wanderer', {}, { worldId: null });
    table.add('Guard', {}, { kind: 'template' });
    table.add('Ghost', {}, { dead: true });
    table.add('Visitor', {}, { worldId, pinned: true });
    table.add('Stranger', {}, { worldId });
    table.add('Retired', {}, { archived: true });
    table.add('Mara', {}, { kind: 'player' });
    expect(Object.entries(namesOn(table))).toEqual([
      ['party', ['Mara']],
      ['pinned', ['Visitor']],
      ['world', ['Wanderer', 'Local', 'Guard', 'Ghost']],
    ]);
  });

  test('puts those in the fight first, then those who have been met', () => {
    const table = newTable('sum');
    const guard = table.add('Guard', {}, { kind: 'template' });
    const [foe, met] = ['Foe', 'Met', 'Unmet'].map((name) => table.add(name));
    table.play('health.damage', { characterIds: [met], points: 1 });
    for (const characterId of [foe, guard]) table.play('fight.add', { characterId });
    expect(namesOn(table).world).toEqual(['Foe', 'Guard', 'Met', 'Unmet']);
  });

  test('is filtered by name, role, faction or tag, without accents, and then looks in other worlds', () => {
    const table = newTable('sum');
    table.add('L’Éclusier');
    table.add('Basile', {}, { role: 'éclusier' });
    table.add('Ondine', {}, { tags: ['écluse'] });
    table.add('Vasque', {}, { faction: 'Les Écluses', worldId: anotherWorld(table) });
    table.add('Sol');
    expect(namesOn(table, { filter: 'eclus' })).toEqual({
      world: ['Ondine', 'Basile', 'L’Éclusier'],
      elsewhere: ['Vasque'],
    });
  });

  test('stops at its limit, but keeps the row that is open', () => {
    const table = newTable('sum');
    const [keepId] = ['A', 'B', 'C', 'D'].map((name) => table.add(name));
    expect(namesOn(table, { limit: 2, keepId })).toEqual({ world: ['D', 'C', 'A'] });
    expect(table.play('roster.table', { limit: 2 })[0].count).toBe(4);
  });
});

describe('appearances', () => {
  test('come from the journal, and from being pinned during a session', () => {
    const { play, add, journal } = newTable('sum');
    const [hurt, talker, early] = ['Hurt', 'Talker', 'Early'].map((name) => add(name));
    play('character.update', { id: early, pinned: true });
    play('health.damage', { characterIds: [hurt], points: 1 });
    for (const pinned of [true, false, true]) play('character.update', { id: talker, pinned });

    expect(play('roster.list', {}).map(({ lastSeen }) => lastSeen)).toEqual([1, 1, null]);
    expect(play('character.appearances', { id: talker })).toMatchObject([{ number: 1 }]);
    expect(journal().filter((line) => line.includes('enters'))).toEqual(['Talker enters the scene']);
  });
});

describe('changing characters', () => {
  test('a run of typing in one field undoes as one', () => {
    const { play, add } = newTable('sum');
    const id = add('Mara');
    play('character.update', { id, role: 'pilot' });
    for (const want of ['g', 'go', 'gold']) play('character.update', { id, want });
    play('history.undo', {});
    expect(play('character.get', { id })).toMatchObject({ role: 'pilot', want: '' });
  });

  test('many change in one step, and a tag is never held twice', () => {
    const { play, add, file } = newTable('sum');
    const ids = [add('A', {}, { tags: ['Guet', 'old'] }), add('B')];
    const before = rowsOf(file);
    play('characters.change', { ids, patch: { faction: 'Watch' }, addTag: 'guet', removeTag: 'old' });
    expect(play('roster.list', {})).toMatchObject(Array(2).fill({ faction: 'Watch', tags: ['guet'] }));
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });

  test('an NPC who becomes a player character travels and rolls real dice', () => {
    const { play, add } = newTable('sum');
    expect(play('character.update', { id: add('Sol'), kind: 'player' })).toMatchObject({
      worldId: null,
      realDice: true,
    });
  });

  test('a copy is numbered and unhurt', () => {
    const { play, add } = newTable('sigil');
    const id = add('Guard', { wounds: { general: 5 } }, { secrets: 'bribed' });
    play('characters.duplicate', { ids: [id] });
    const [copy] = play('characters.duplicate', { ids: [id] });
    expect(play('character.get', { id: copy })).toMatchObject({
      name: 'Guard 3',
      secrets: 'bribed',
      tracks: [{ current: 20 }],
    });
  });

  test('deleting leaves the journal as it was, and undoes whole', () => {
    const { play, add, journal, file } = newTable('sum');
    const id = add('Basile');
    play('health.damage', { characterIds: [id], points: 2 });
    play('note.create', { owner: { kind: 'character', id } });
    const [told, before] = [journal(), rowsOf(file)];
    play('characters.delete', { ids: [id] });
    expect(play('roster.list', {})).toEqual([]);
    expect(journal()).toEqual(told);
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });

  test('nobody is deleted in the middle of their fight', () => {
    const { play, add } = newTable('sigil');
    const id = add('Mara', { scores: { dexterity: 50 } }, { kind: 'player', realDice: false });
    play('fight.addParty', {});
    play('fight.rollInitiative', { who: 'everyone' });
    play('fight.advance', {});
    expect(refusalOf(() => play('characters.delete', { ids: [id] }))?.code).toBe('character.fighting');
  });

  test('one prepared for another world gets a sheet for its game, and may have its skills', () => {
    const table = newTable('sigil');
    const skills = [{ id: 'w:tides', name: { en: 'Tides', fr: 'Marées' }, score: 'empathy', price: 1 }];
    const { id } = table.play('character.create', {
      name: 'Ondine',
      worldId: anotherWorld(table, { skills }),
    });
    table.play('sheet.addLine', { id, game: 'sum', list: 'skills', line: { skill: 'w:tides' } });
    expect(table.play('sheet.get', { id }).character.skills).toMatchObject([
      { skill: 'w:tides', target: 50 },
    ]);
  });
});
