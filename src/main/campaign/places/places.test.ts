import { describe, expect, test } from 'vitest';
import { allThatPlayersGet } from '../../../../test/players';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

function withGuild() {
  const table = newTable('sum');
  const { play } = table;
  const page = (kind, title, worldId = 1, more = {}) =>
    play('note.create', { kind, title, owner: { kind: 'world', id: worldId }, ...more }).id;
  const npc = (name, more = {}) => play('character.create', { name, ...more }).id;
  const people = (noteId) => play('page.get', { noteId }).people.map(({ name }) => name);
  const factionOf = (id) => play('character.get', { id }).faction;
  const guild = page('faction', 'The Guild');
  return { ...table, page, npc, people, factionOf, guild, ondine: npc('Ondine', { faction: 'the guild' }) };
}

const person = (id) => ({ kind: 'character', id });
const note = (id) => ({ kind: 'note', id });

describe('a faction', () => {
  test('of one name in two worlds has each world’s people, and a traveller follows the current one', () => {
    const { play, page, npc, people, guild, factionOf } = withGuild();
    const worldId = play('world.create', { name: 'Marsh' }).id;
    const other = page('faction', 'The Guild', worldId);
    const eloi = npc('Éloi', { worldId, faction: 'The Guild' });
    npc('Mara', { kind: 'player', faction: 'The Guild' });
    expect([people(guild), people(other)]).toEqual([['Mara', 'Ondine'], ['Éloi']]);
    expect(refusalOf(() => play('page.addPerson', { noteId: guild, characterId: eloi })).code).toBe(
      'page.otherFaction',
    );
    play('note.update', { id: guild, title: 'The Cartel' });
    expect(factionOf(eloi)).toBe('The Guild');
    play('hop.make', { worldId });
    expect([people(guild), people(other)]).toEqual([['Mara', 'Ondine'], ['Éloi']]);
  });

  test('keeps its members, and takes no others, while a new title is typed', () => {
    const { play, npc, guild, ondine, factionOf, file } = withGuild();
    const sol = npc('Sol', { faction: 'Red' });
    const before = rowsOf(file);
    for (const title of ['The Gui', '', 'Red', 'Red Hand']) play('note.update', { id: guild, title });
    expect([ondine, sol].map(factionOf)).toEqual(['Red Hand', 'Red']);
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });

  test('takes along those who had its name before it had a page', () => {
    const { play, npc, page, factionOf, clock } = withGuild();
    const [sol, eloi] = [npc('Sol', { faction: 'Red' }), npc('Éloi', { faction: 'Blue' })];
    play('note.update', { id: page('faction', 'Red'), title: 'Crimson' });
    const id = page('faction', '');
    play('note.update', { id, title: 'Blue' });
    clock.now = new Date(clock.now.getTime() + 60_000);
    play('note.update', { id, title: 'Azure' });
    expect([sol, eloi].map(factionOf)).toEqual(['Crimson', 'Azure']);
  });

  test('that is deleted leaves its members their text, from which a page is made again', () => {
    const { play, guild, ondine, factionOf, people } = withGuild();
    play('clock.add', { noteId: guild, name: 'Coup' });
    play('note.delete', { id: guild });
    expect([factionOf(ondine), play('pages.ofCharacter', { characterId: ondine })]).toEqual([
      'the guild',
      [],
    ]);
    expect(play('task.table', {}).prepared).toEqual([]);
    const made = play('page.ofFaction', { characterId: ondine });
    expect([people(made), play('page.ofFaction', { characterId: ondine })]).toEqual([['Ondine'], made]);
  });
});

test('a link that gives a page’s title without its article follows a new title as it is typed', () => {
  const { play } = newTable('sum');
  const { id } = play('note.create', { kind: 'place', title: 'Le Moulin' });
  const written = (words: string) => `On vit au [${words}](note:${id}), [là-bas](note:${id}).`;
  const note = play('note.create', { title: 'Rumeur', text: written('Moulin') });
  for (const title of ['Le Mou', '', 'L', 'Le', 'Le Barrage']) play('note.update', { id, title });
  expect(play('note.get', { id: note.id }).note.text).toBe(written('Barrage'));
  play('history.undo', {});
  expect(play('note.get', { id: note.id }).note.text).toBe(written('Moulin'));
});

test('a title that gains an article does not double the one before a link', () => {
  const { play } = newTable('sum');
  const { id } = play('note.create', { kind: 'place', title: 'Quai' });
  const link = `[@Quai](note:${id})`;
  const note = play('note.create', { title: 'Rumeur', text: `Le fantôme du ${link}. Voir ${link}.` });
  for (const title of ['Le', 'Le P', 'Le Port']) play('note.update', { id, title });
  expect(play('note.get', { id: note.id }).note.text).toBe(`Le fantôme du [Port](note:${id}). Voir ${link}.`);
});

test('someone is at a place once, and at as many places as the GM says', () => {
  const { play, page, people, ondine, guild } = withGuild();
  const [mill, quay] = [page('place', 'Mill'), page('place', 'Quay')];
  for (const noteId of [mill, mill, quay]) play('page.addPerson', { noteId, characterId: ondine });
  play('page.addNpc', { noteId: mill, name: 'Miller' });
  expect(people(mill)).toEqual(['Miller', 'Ondine']);
  expect(play('pages.ofCharacter', { characterId: ondine }).map(({ id }) => id)).toEqual([guild, mill, quay]);
  for (const noteId of [mill, guild]) play('page.removePerson', { noteId, characterId: ondine });
  expect(play('pages.ofCharacter', { characterId: ondine }).map(({ id }) => id)).toEqual([quay]);
});

describe('a clock', () => {
  test('moves on its page without starting a session, says when it is full, and stays off the Table', () => {
    const { play, guild, journal, remarksOf } = withGuild();
    const taskId = play('clock.add', { noteId: guild, name: 'Coup', goal: 4 });
    play('clock.update', { taskId, notes: 'The duke falls.' });
    play('clock.tick', { taskId, amount: 3 });
    expect(remarksOf('clock.tick', { taskId, amount: 5 })).toEqual(['“Coup” is full. The duke falls.']);
    play('clock.update', { taskId, goal: 2 });
    play('clock.tick', { taskId, amount: -1 });
    expect(play('page.get', { noteId: guild }).clocks).toMatchObject([{ progress: 1, goal: 2 }]);
    expect([journal(), play('task.table', {})]).toEqual([[], { tasks: [], prepared: [] }]);
  });

  test('that is put on the Table is the same clock there', () => {
    const { play, guild } = withGuild();
    const taskId = play('clock.add', { noteId: guild, name: 'Coup' });
    play('clock.tick', { taskId, amount: 2 });
    play('relation.add', { from: note(guild), words: 'plots', to: { kind: 'task', id: taskId } });
    expect(play('relations.of', note(guild))[0].to.place).toBe(`notes/${guild}`);
    play('task.begin', { id: taskId });
    play('clock.tick', { taskId, amount: 1 });
    expect(play('task.table', {}).tasks).toMatchObject([{ name: 'Coup', progress: 3, secret: true }]);
  });
});

describe('a relation', () => {
  test('said twice is one, and never joins a thing to itself', () => {
    const { play, guild, ondine } = withGuild();
    const [from, to] = [person(ondine), note(guild)];
    play('relation.add', { from, words: 'owes', to });
    play('relation.add', { from, words: 'Owes', to, secret: false });
    expect(play('relations.of', to)).toMatchObject([
      { words: 'owes', secret: true, to: { sort: 'faction' } },
    ]);
    expect(refusalOf(() => play('relation.add', { from, words: 'hates', to: from })).code).toBe(
      'relation.withItself',
    );
  });

  test('goes with either end, even by a cascade, and undo brings it back', () => {
    const { play, page, ondine, file } = withGuild();
    const worldId = play('world.create', { name: 'Marsh' }).id;
    play('relation.add', { from: person(ondine), words: 'fled', to: note(page('place', 'Bog', worldId)) });
    const before = rowsOf(file);
    play('world.delete', { id: worldId });
    expect(rowsOf(file).relation).toEqual([]);
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });

  test('reaches the players once it is public and they know both ends, and a want or a clock never does', () => {
    const table = withGuild();
    const { play, guild, ondine } = table;
    const { id } = play('relation.add', {
      from: person(ondine),
      words: 'BETRAYS',
      to: note(guild),
      secret: false,
    });
    play('clock.add', { noteId: guild, name: 'COUP' });
    play('journal.write', { text: 'Dawn' });
    const told = () => allThatPlayersGet(table).match(/BETRAYS|COUP|GOLD/g)?.[0];
    play('note.update', { id: guild, secret: false, want: 'GOLD' });
    expect(told()).toBeUndefined();
    play('test.roll', { request: { characterId: ondine, base: 50 } });
    expect(new Set(allThatPlayersGet(table).match(/BETRAYS|COUP|GOLD/g))).toEqual(new Set(['BETRAYS']));
    play('note.update', { id: guild, secret: true });
    expect(told()).toBeUndefined();
    play('note.update', { id: guild, secret: false });
    play('relation.update', { id, secret: true });
    expect(told()).toBeUndefined();
  });
});

test('a world’s web has its own ties, and keeps the most tied when there are too many to read', () => {
  const { play, npc, guild, ondine } = withGuild();
  const worldId = play('world.create', { name: 'Marsh' }).id;
  const [eloi, sol] = ['Éloi', 'Sol'].map((name) => person(npc(name, { worldId })));
  play('relation.add', { from: eloi, words: 'hates', to: sol });
  play('relation.add', { from: eloi, words: 'writes to', to: person(ondine) });
  expect(play('world.web', { worldId: 1 }).threads.map(({ sort, words }) => words || sort)).toEqual([
    'writes to',
    'faction',
  ]);
  for (let number = 0; number < 70; number++) npc(`Clerk ${number}`, { faction: 'The Guild' });
  const { things, beyond } = play('world.web', { worldId: 1 });
  expect([things.length, beyond, things[0].id]).toEqual([60, 13, guild]);
});
