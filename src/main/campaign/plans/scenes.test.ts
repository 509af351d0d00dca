import { describe, expect, test } from 'vitest';
import { writeLink } from '@shared/campaign/notes';
import { withPlan } from '../../../../test/plans';
import { allThatPlayersGet } from '../../../../test/players';
import { newTable, refusalOf } from '../../../../test/table';

function atTheMill(text?: string) {
  const table = withPlan(text);
  table.play('plan.next', {});
  table.wait(25);
  table.play('plan.next', {});
  return table;
}

test('planning starts no session, and tells the players nothing', () => {
  const table = withPlan();
  const before = allThatPlayersGet(newTable('sum'));
  const { play, noteId, lineOf } = table;
  play('plan.addScene', { title: 'Lock' });
  play('plan.addSecret', { noteId, text: 'The key is false.' });
  play('plan.mark', { ...lineOf('## Mill'), state: 'skipped' });
  play('fight.prepare', { name: 'Eels', arrivals: [{ name: 'Eel', count: 3 }] });
  expect(table.tick('miller', true, { preparing: true })).toEqual([expect.stringContaining('told nothing')]);
  expect(play('session.current', {})).toBeNull();
  expect(allThatPlayersGet(table)).toBe(before);
});

test('any note becomes a plan, which is then never public', () => {
  const { play } = newTable('sigil');
  const { id } = play('note.create', { title: 'Heist', text: '## Roof', secret: false });
  expect(refusalOf(() => play('plan.show', { noteId: id })).code).toBe('plan.notAPlan');
  play('note.update', { id, kind: 'plan' });
  expect(play('plan.table', {}).plan.scenes).toMatchObject([{ title: 'Roof' }]);
  expect(play('note.get', { id }).note.secret).toBe(true);
  expect(refusalOf(() => play('note.update', { id, secret: false })).code).toBe('plan.public');
});

test('a plan comes to the Table on its day, in its world, or when the GM says so', () => {
  const { play, clock } = newTable('sum');
  const shown = () => play('plan.table', {}).plan?.title;
  const { id: worldId } = play('world.create', { name: 'Next' });
  play('plan.create', { title: 'Elsewhere', worldId });
  const { id: noteId } = play('plan.create', { title: 'Next week', day: '2026-03-21' });
  expect(shown()).toBeUndefined();
  clock.now = new Date('2026-03-21T19:00');
  expect(shown()).toBe('Next week');
  play('plan.show', { noteId: null });
  expect(shown()).toBeUndefined();
  play('hop.make', { worldId });
  expect(shown()).toBe('Elsewhere');
  play('plan.show', { noteId });
  expect(shown()).toBe('Next week');
});

test('scenes are entered, skipped, jumped to and added, and each heads the journal for the GM alone', () => {
  const table = withPlan();
  const { play, scenes, lineOf, wait, journal, noteId } = table;
  play('plan.mark', { ...lineOf('## Mill'), state: 'skipped' });
  play('plan.next', {});
  wait(25);
  play('plan.next', {});
  expect(scenes()).toEqual(['Ford played 25', 'Mill skipped', 'Weir current']);
  expect(refusalOf(() => play('plan.next', {})).code).toBe('plan.noNext');
  wait(10);
  play('plan.update', { noteId, publicTitles: true });
  play('plan.enter', lineOf('## Ford'));
  play('plan.addScene', { title: 'Weir', enter: true });
  expect(scenes()).toEqual(['Ford played 25', 'Weir current', 'Mill skipped', 'Weir played 10']);
  expect(journal()).toEqual(['Ford', 'Weir', 'Ford', 'Weir'].map((title) => `Scene · ${title}`));
  expect(play('journal.latest', { limit: 4 }).map(({ secret }) => secret)).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test('Back takes back a scene in which nothing has happened, and keeps any other', () => {
  const { play, scenes, journal } = atTheMill();
  play('plan.back', {});
  expect([scenes(), journal()]).toEqual([['Ford current 25', 'Mill', 'Weir'], ['Scene · Ford']]);
  play('plan.next', {});
  play('journal.write', { text: 'They knock.' });
  play('plan.back', {});
  expect(scenes()).toEqual(['Ford current 25', 'Mill played', 'Weir']);
  play('plan.next', {});
  expect(scenes()).toEqual(['Ford played 25', 'Mill current', 'Weir']);
});

test('two steps too far are both taken back, and so is a jump to the wrong scene', () => {
  const { play, scenes, journal, wait, lineOf } = atTheMill();
  for (const step of ['plan.next', 'plan.back', 'plan.back']) {
    wait(0.1);
    play(step, {});
  }
  expect([scenes(), journal()]).toEqual([['Ford current 25', 'Mill', 'Weir'], ['Scene · Ford']]);
  play('plan.enter', lineOf('## Weir'));
  play('plan.enter', lineOf('## Mill'));
  expect(scenes()).toEqual(['Ford played 25', 'Mill current', 'Weir']);
});

test('a short scene that was played stays so, though it is entered again by mistake', () => {
  const { play, scenes } = atTheMill();
  play('journal.write', { text: 'They knock.' });
  for (const step of ['plan.back', 'plan.next', 'plan.back']) play(step, {});
  expect(scenes()).toEqual(['Ford current 25', 'Mill played', 'Weir']);
});

test('Next passes over a scene that was marked as played, and a list of secrets is not added as a scene', () => {
  const { play, scenes, lineOf } = withPlan();
  play('plan.next', {});
  play('plan.mark', { ...lineOf('## Mill'), state: 'played' });
  play('plan.next', {});
  expect(scenes()).toEqual(['Ford played', 'Mill played', 'Weir current']);
  expect(refusalOf(() => play('plan.addScene', { title: 'Indices' })).code).toBe('plan.notAScene');
});

describe('what was played survives an edit of the text', () => {
  const ford = /## Ford[^#]*/;
  test.each([
    [
      'a new title',
      (text) => text.replace('## Ford', '## Crossing').replace('## Mill', '## Loft'),
      ['Crossing played 25', 'Loft current', 'Weir'],
    ],
    [
      'a new text',
      (text) => text.replace(ford, '## Ford\nDry.\n\n'),
      ['Ford played 25', 'Mill current', 'Weir'],
    ],
    [
      'both, for the current scene',
      (text) => text.replace(/## Mill[^#]*/, '## Inn\nBeer.\n\n'),
      ['Ford played 25', 'Inn current', 'Weir'],
    ],
    [
      'a scene put before',
      (text) => `## Road\nMud.\n\n${text}`,
      ['Road', 'Ford played 25', 'Mill current', 'Weir'],
    ],
    [
      'a namesake put before',
      (text) => `## Mill\nFrom afar.\n\n${text}`,
      ['Mill', 'Ford played 25', 'Mill current', 'Weir'],
    ],
    [
      'a move',
      (text) => text.replace(ford, '') + ford.exec(text)[0],
      ['Mill current', 'Weir', 'Ford played 25'],
    ],
    [
      'two titles swapped',
      (text) => text.replace(/## (Ford|Weir)/g, (_, was) => (was === 'Ford' ? '## Weir' : '## Ford')),
      ['Weir played 25', 'Mill current', 'Ford'],
    ],
    [
      'another scene in the place of a played one',
      (text) => text.replace(ford, '## Inn\nBeer.\n\n'),
      ['Inn', 'Mill current', 'Weir'],
    ],
  ])('%s', (_, change, expected) => {
    const { edit, scenes, play } = atTheMill();
    edit(change);
    expect(scenes()).toEqual(expected);
    play('history.undo', {});
    expect(scenes()).toEqual(['Ford played 25', 'Mill current', 'Weir']);
  });

  test('a scene that is cut, and pasted back after play has moved on', () => {
    const { edit, scenes, play, textOf } = atTheMill();
    const [cut] = ford.exec(textOf());
    edit((text) => text.replace(cut, ''));
    play('plan.next', {});
    edit((text) => text + cut);
    expect(scenes()).toEqual(['Mill played', 'Weir current', 'Ford played 25']);
  });

  test('but a line from before the edit is refused', () => {
    const { edit, play, lineOf } = atTheMill();
    const stale = { ...lineOf('## Weir'), version: play('plan.table', {}).plan.version };
    edit((text) => `## Road\n\n\n${text}`);
    expect(refusalOf(() => play('plan.enter', stale)).code).toBe('note.changed');
  });
});

test('those whom the scene links to come first in the roster, even from another world', () => {
  const { play, add, edit } = withPlan();
  const { id: worldId } = play('world.create', { name: 'Next' });
  add('Mara', {}, { kind: 'player' });
  add('Miller', {}, { want: 'Quiet' });
  const id = add('Stranger', {}, { worldId });
  edit((text) =>
    text.replace('Flour', `${writeLink({ kind: 'character', id, name: 'S' })}, [[Mara]], [[Miller]]`),
  );
  const roster = () =>
    play('roster.table', {}).map(({ place, members }) => [place, ...members.map(({ name }) => name)]);
  play('plan.next', {});
  expect(roster()).toEqual([
    ['party', 'Mara'],
    ['world', 'Miller'],
  ]);
  play('plan.next', {});
  expect(roster()).toEqual([
    ['scene', 'Stranger', 'Miller'],
    ['party', 'Mara'],
  ]);
});

test('the tables at hand are those of the plan, of what it links to, and of this world', () => {
  const { play, edit } = withPlan();
  const text = '| d2 | Sky |\n|-|-|\n| 1 | Sun |\n| 2 | Rain |';
  const { id: elsewhere } = play('world.create', { name: 'Next' });
  play('note.create', { title: 'Here', text, owner: { kind: 'world', id: 1 } });
  play('note.create', { title: 'There', text, owner: { kind: 'world', id: elsewhere } });
  play('note.create', { title: 'Linked', text });
  edit((plan) => plan.replace('Flour on every step.', `[[Linked]]\n\n${text}`));
  expect(play('plan.table', {}).tables.map(({ name }) => name)).toEqual(['Tonight › Mill', 'Linked', 'Here']);
});

describe.each(['sigil', 'sum'] as const)('a prepared fight of %s', (game) => {
  function prepared(realDice: boolean) {
    const table = withPlan('## Weir', game);
    const { play, add } = table;
    add('Mara', {}, { kind: 'player', realDice });
    const characterId = add('Sol', {}, { kind: 'player' });
    play('session.attend', { id: play('session.start', {}).id, characterId, present: false });
    const { id } = play('fight.prepare', { name: 'Eels', arrivals: [{ name: 'Eel', count: 2 }] });
    expect(play('fight.table', {})).toBeNull();
    play('fight.start', { id });
    return { ...table, id, view: () => play('fight.table', {}) };
  }

  test('starts in one step, with those who are there tonight', () => {
    const { view, play, id } = prepared(false);
    expect(view().fight).toMatchObject({ status: 'running', round: 1, activeId: expect.any(Number) });
    expect(
      view()
        .order.map(({ character }) => character.name)
        .sort(),
    ).toEqual(['Eel 1', 'Eel 2', 'Mara']);
    const started = view();
    play('fight.start', { id });
    expect(view()).toEqual(started);
  });

  test('waits for real dice before its first turn', () => {
    const { view, play } = prepared(true);
    expect(view().fight).toMatchObject({ status: 'running', round: 1, activeId: null });
    const { id } = view().order.find(({ initiative }) => !initiative);
    play('combatant.initiative', { id, total: 99 });
    play('fight.advance', {});
    if (game === 'sum') play('sum.declareAll', { who: 'everyone' });
    expect(view().fight.activeId).toBe(id);
  });
});
