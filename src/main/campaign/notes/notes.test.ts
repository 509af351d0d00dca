import { expect, test } from 'vitest';
import { writeLink } from '@shared/campaign/notes';
import { newTable, refusalOf } from '../../../../test/table';
import { tableWithTask } from '../../../../test/tasks';
import { worlds } from '../worlds/worlds';
import { noteHtml } from './markdown/html';
import { noteMarkdown } from './markdown/text';
import { notesOn } from './notes';

test('a link follows a rename, whatever the name holds, and reads as text once its target is gone', () => {
  const { play, add } = newTable('sum');
  const id = add('Ondine');
  const note = play('note.create', { text: `Ask ${writeLink({ kind: 'character', id, name: 'Ondine' })}.` });
  const html = () => play('note.get', { id: note.id }).note.html.trim();

  play('character.update', { id, name: '*The* [Ferry] <b>' });
  expect(html()).toBe(`<p>Ask <a class="mention" href="#/characters/${id}">*The* [Ferry] &lt;b&gt;</a>.</p>`);
  expect(play('notes.list', {})).toMatchObject([{ opening: 'Ask The [Ferry] <b>.' }]);
  play('characters.delete', { ids: [id] });
  expect(html()).toBe('<p>Ask Ondine.</p>');
});

test('backlinks follow the text, and its undo', () => {
  const { play } = newTable('sum');
  const { id } = play('note.create', { title: 'Lock' });
  const source = play('note.create', {
    title: 'Plot',
    text: writeLink({ kind: 'note', id: id * 10, name: 'Other' }),
  });
  const backlinks = () => play('note.get', { id }).backlinks.map(({ title }) => title);

  play('note.update', { id: source.id, text: writeLink({ kind: 'note', id, name: 'Lock' }) });
  expect(backlinks()).toEqual(['Plot']);
  play('history.undo', {});
  expect(backlinks()).toEqual([]);
});

test.each([
  '<script>alert(1)</script>',
  '<img src=x onerror=alert(1)>',
  '[click](javascript:alert(1))',
  '<javascript:alert(1)>',
  '[file](file:///notes.txt)',
])('%s stays text', (text) => {
  const { file } = newTable('sum');
  expect(noteHtml(file.db, { text }, 'gm')).toMatch(/^<p>[^<]+<\/p>\n$/);
});

test('players get neither GM-only notes nor the names of secret things', () => {
  const { play, add, file, clock } = newTable('sum');
  const { db } = file;
  const next = file.write(null, clock.now, () => worlds.insert(db, { name: 'Next', game: 'sum' })).value.id;
  const links = [
    { kind: 'character', id: add('Mara', {}, { kind: 'player' }) },
    { kind: 'world', id: 1 },
    { kind: 'world', id: next },
    { kind: 'character', id: add('Queen', {}, { worldId: next }) },
    { kind: 'note', id: play('note.create', { title: 'Traitor' }).id },
  ];
  const note = play('note.create', {
    secret: false,
    text: links.map((link) => writeLink({ ...link, name: 'old' })).join(' '),
  });

  expect(noteMarkdown(db, note, 'gm')).toBe('Mara First Next Queen Traitor');
  expect(noteMarkdown(db, note, 'players')).toBe('Mara First … … …');
  expect(notesOn(db, null, 'players')).toEqual([note]);
});

test('nor the name of someone who lies in wait in a prepared fight', () => {
  const { play, add, file } = newTable('sum');
  const id = add('Eel');
  const note = { text: writeLink({ kind: 'character', id, name: 'Eel' }) };
  expect(noteMarkdown(file.db, note, 'players')).toBe('Eel');
  play('fight.add', { characterId: id, hidden: true });
  play('fight.setAside', {});
  expect(noteMarkdown(file.db, note, 'players')).toBe('…');
});

test('a note moves from one owner to another, but not to one that is gone', () => {
  const { play, add } = newTable('sum');
  const { id } = play('note.create', { owner: { kind: 'character', id: add('Mara') } });
  play('note.update', { id, owner: { kind: 'world', id: 1 } });
  expect(play('notes.list', {})).toMatchObject([{ owner: { kind: 'world' }, ownerName: 'First' }]);
  expect(play('notes.of', { kind: 'character', id: 1 }).notes).toEqual([]);
  expect(refusalOf(() => play('note.update', { id, owner: { kind: 'session', id: 9 } }))?.code).toBe(
    'row.missing',
  );
});

test('a fight can be linked, and is kept from the players until it begins', () => {
  const { play, add, file } = newTable('sum');
  play('fight.create', { name: 'Ambush' });
  play('fight.add', { characterId: add('Eel') });
  const [link] = play('notes.suggestLinks', { typed: 'amb' });
  const note = play('note.create', { text: writeLink(link) });
  const html = () => play('note.get', { id: note.id }).note.html;

  expect(play('display.suggestions', { typed: 'amb' })).toEqual([]);
  expect(html()).toContain('href="#/table">Ambush<');
  expect(noteMarkdown(file.db, note, 'players')).toBe('…');
  play('fight.rollInitiative', { who: 'everyone' });
  play('fight.advance', {});
  expect(noteMarkdown(file.db, note, 'players')).toBe('Ambush');
  play('fight.end', {});
  expect(html()).toContain('href="#/worlds/stay/1"');
});

test.each([
  [false, 'Ledger'],
  [true, '…'],
])('a task can be linked, and is kept from the players until it begins (secret: %s)', (secret, begun) => {
  const { play, file, id } = tableWithTask('sum', (characterId) => ({
    kind: 'overTime',
    goal: 8,
    tests: [{ characterId, score: 'reasoning' }],
    prepared: true,
    secret,
  }));
  const note = { text: writeLink(play('notes.suggestLinks', { typed: 'led' })[0]) };
  expect(noteMarkdown(file.db, note, 'players')).toBe('…');
  play('task.begin', { id });
  expect(noteMarkdown(file.db, note, 'players')).toBe(begun);
  play('task.delete', { id });
  expect(noteMarkdown(file.db, note, 'players')).toBe('…');
});
