import { expect, test } from 'vitest';
import { newTable, refusalOf } from '../../../../test/table';

test('an evening with secrets looks, at every step, like the same evening without them', () => {
  const seen = [false, true].map((secrets) => {
    const { play, add } = newTable('sum');
    const views: unknown[] = [];
    const look = () => views.push(play('display.preview', {}));
    const mara = add('Mara', { scores: { empathy: 50, agility: 50 } }, { kind: 'player' });
    play('session.start', {});
    play('session.end', { recap: 'Last week.' });
    if (secrets) play('test.roll', { request: { base: 50 }, secret: true });
    if (secrets) play('task.create', { kind: 'clock', name: 'The flood', goal: 4, secret: true });
    look();
    play('task.create', { kind: 'clock', name: 'Dawn', goal: 4 });
    play('test.roll', { request: { characterId: mara, score: 'empathy' }, dice: '24' });
    if (secrets) play('test.roll', { request: { base: 50 }, secret: true });
    look();
    play('fight.create', {});
    if (secrets) play('fight.add', { name: 'Eel', hidden: true });
    play('fight.addParty', {});
    play('fight.rollInitiative', { who: 'everyone' });
    look();
    return views;
  });
  expect(seen[1]).toEqual(seen[0]);
  expect(seen[0]).toMatchObject([
    { previously: { text: 'Last week.' }, rolls: [] },
    { previously: null, rolls: [{ en: { figure: '24' } }], tasks: [{ name: 'Dawn' }] },
    { fight: { order: [{ name: 'Mara', up: true }] } },
  ]);
});

test('a hop leaves the last world’s rolls behind', () => {
  const { play } = newTable('sum');
  const figures = () => play('display.preview', {})?.rolls.map(({ en }) => en.figure);
  play('test.roll', { request: { base: 50 }, dice: '24' });
  play('hop.make', { worldId: play('world.create', { name: 'Next', game: 'sum' }).id });
  expect(figures()).toEqual([]);
  play('test.roll', { request: { base: 50 }, dice: '37' });
  expect(figures()).toEqual(['37']);
});

test('a note is shown only while it is public', () => {
  const { play } = newTable('sum');
  const { id } = play('note.create', { title: 'Letter', text: '**Come** <b>alone</b>', secret: true });
  expect(refusalOf(() => play('display.show', { kind: 'note', id }))?.code).toBe('display.secretNote');
  play('note.update', { id, secret: false });
  play('display.show', { kind: 'note', id });
  expect(play('display.preview', {})?.handout?.text).toContain('<strong>Come</strong> &lt;b&gt;');
  play('history.undo', {});
  expect(play('display.preview', {})?.handout).toBeNull();
});

test('a blank display is sent nothing, and comes back as it was', () => {
  const { play, add } = newTable('sum');
  play('display.show', { kind: 'character', id: add('Ondine') });
  play('display.blank', { blank: true });
  expect(play('display.preview', {})).toBeNull();
  play('display.blank', { blank: false });
  expect(play('display.preview', {})?.handout?.title).toBe('Ondine');
});

test('what is still secret is offered last, and says so', () => {
  const { play, add } = newTable('sum');
  add('Verity');
  const worm = add('Vermin');
  play('fight.add', { characterId: worm, hidden: true });
  expect(play('display.suggestions', { typed: 'ver' })).toMatchObject([
    { name: 'Verity', secret: false },
    { name: 'Vermin', secret: true },
  ]);
});
