import { describe, expect, test } from 'vitest';
import { writeLink } from '@shared/campaign/notes';
import { games } from '@shared/rules/games';
import { allThatPlayersGet } from '../../../../test/players';
import { newTable } from '../../../../test/table';

function evening(game: 'sum' | 'sigil' = 'sum') {
  const table = newTable(game);
  const { play, add } = table;
  const sheet = { scores: game === 'sum' ? { strength: 60, reasoning: 60 } : { willpower: 60 } };
  return {
    ...table,
    mara: add('Mara', sheet, { kind: 'player' }),
    witch: add('Bog witch', sheet),
    run: (line: string) => play('bar.run', { line }),
    latest: () => play('journal.latest', { limit: 1 })[0],
    seen: () => allThatPlayersGet(table),
  };
}

describe.each(games)('preparation in %s', (game) => {
  test.each(['on the Table', 'set aside'])('nothing done to a prepared fight %s is public', (where) => {
    const { play, run, seen, witch } = evening(game);
    const before = JSON.parse(seen()).display;
    const [id] = play('fight.add', { characterId: witch });
    play('fight.addParty', {});
    play('combatant.initiative', { id });
    if (where === 'set aside') play('fight.setAside', {});
    run('bog witch -3');
    play('state.give', { characterIds: [witch], name: 'Soaked' });
    play('test.roll', { request: { characterId: witch, base: 50 } });
    expect(seen()).not.toContain('witch');
    expect(JSON.parse(seen()).display).toEqual(before);
  });

  test('initiatives taken beforehand are told once, when the fight begins', () => {
    const { play, journal, witch } = evening(game);
    const [id] = play('fight.add', { characterId: witch });
    play('combatant.initiative', { id, total: 3 });
    expect([journal(), play('session.current', {})]).toEqual([[], null]);
    play('session.start', {});
    for (const total of [5, 7]) play('combatant.initiative', { id, total });
    expect(play('journal.latest', { limit: 9 })).toMatchObject([{ secret: true }]);
    play('fight.advance', {});
    expect(journal()).toEqual([expect.stringMatching(/7.*Bog witch/), expect.stringContaining('ound 1')]);
  });
});

test('someone already met plays in the open while a fight waits for them', () => {
  const { play, run, latest, witch } = evening();
  run('bog witch strength');
  play('fight.add', { characterId: witch });
  run('bog witch strength');
  expect(latest().secret).toBe(true);
  play('fight.setAside', {});
  run('bog witch strength');
  expect(latest().secret).toBe(false);
});

test('what is done to the people of a world to come is GM-only', () => {
  const { play, add, seen } = evening();
  const queen = add('Queen', {}, { worldId: play('world.create', { name: 'Next' }).id });
  play('health.damage', { characterIds: [queen], points: 1 });
  expect(seen()).not.toContain('Queen');
});

describe('a secret state', () => {
  function frightened() {
    const table = evening('sigil');
    const { play, mara } = table;
    play('fight.addParty', {});
    play('fight.advance', {});
    play('state.give', { characterIds: [mara], ruleId: 'frightened', secret: true });
    return { ...table, held: () => play('fight.table', {}).order[0].character.states };
  }

  test('stays secret when it is given again, until it runs out', () => {
    const { play, run, seen, mara, held } = frightened();
    play('state.give', { characterIds: [mara], ruleId: 'frightened', lasting: { until: 'fightEnd' } });
    run('mara +frightened 1');
    expect(held()).toMatchObject([{ secret: true, duration: { rounds: 1 } }]);
    for (let turn = 0; turn < 3; turn++) play('fight.advance', {});
    expect(held()).toEqual([]);
    expect(seen()).not.toMatch(/fright/i);
  });

  test('is not named by the roll to recover from it, nor when a correction brings it back', () => {
    const { play, seen, mara, held } = frightened();
    const request = { characterId: mara, score: 'willpower', recovery: true };
    const { id } = play('test.roll', { request, dice: '5' });
    expect(held()).toEqual([]);
    play('roll.overrule', { id, success: false });
    expect(held()).toMatchObject([{ secret: true }]);
    expect(seen()).not.toMatch(/fright/i);
  });

  test('is told once when the GM reveals it', () => {
    const { play, seen, journal, held } = frightened();
    const before = journal().length;
    for (let times = 0; times < 2; times++) play('state.reveal', { id: held()[0].id });
    expect(journal()).toHaveLength(before + 1);
    expect(JSON.parse(seen()).display.fight.order[0].states).toMatchObject([{ en: 'Frightened' }]);
  });
});

test.each(['never met', 'met earlier'])('a hidden combatant, %s, does not win a joust by name', (past) => {
  const { play, run, seen, mara, witch } = evening();
  if (past === 'met earlier') run('bog witch strength');
  play('fight.addParty', {});
  play('fight.add', { characterId: witch, hidden: true });
  play('fight.advance', {});
  const mentions = () => seen().split('Bog witch').length;
  const before = mentions();
  const tests = [mara, witch].map((characterId) => ({ characterId, score: 'strength' }));
  const { id } = play('task.create', { kind: 'joust', name: 'Wills', goal: 2, tests });
  play('task.adjust', { id, what: 'against', amount: 1 });
  play('fight.end', {});
  play('task.adjust', { id, what: 'against', amount: 1 });
  expect(seen()).toContain('Wills');
  expect(mentions()).toBe(before);
});

test('a link gives the GM’s words until the players have met its target, through later edits too', () => {
  const { play, run, seen, witch } = evening();
  const text = `Beware of ${writeLink({ kind: 'character', id: witch, name: 'the stranger' })}.`;
  const { id } = play('note.create', { text, secret: false });
  play('note.update', { id, text: play('note.get', { id }).note.text });
  play('display.show', { kind: 'note', id });
  const shown = () => JSON.parse(seen()).display.handout.text;
  expect(shown()).toContain('Beware of the stranger.');
  const [hidden] = play('fight.add', { characterId: witch, hidden: true });
  expect(shown()).toContain('Beware of the stranger.');
  expect(seen()).not.toContain('witch');
  play('combatant.remove', { ids: [hidden] });
  run('bog witch strength');
  expect(shown()).toContain('Beware of Bog witch.');
});

test('a link to someone already met does not change when they go into hiding', () => {
  const { play, run, seen, witch } = evening();
  run('bog witch strength');
  const text = `Ask ${writeLink({ kind: 'character', id: witch, name: 'Bog witch' })}.`;
  play('display.show', { kind: 'note', id: play('note.create', { text, secret: false }).id });
  const before = seen();
  play('fight.add', { characterId: witch, hidden: true });
  expect(JSON.parse(seen()).display).toEqual(JSON.parse(before).display);
  play('character.update', { id: witch, name: 'Werewolf' });
  expect(JSON.parse(seen()).display).toEqual(JSON.parse(before).display);
});

describe('a clue', () => {
  function inquiry(secret: boolean) {
    const table = evening();
    const { play, mara, seen } = table;
    const setup = {
      name: secret ? 'The traitor' : 'Ledger',
      goal: 9,
      secret,
      tests: [{ characterId: mara, score: 'reasoning' }],
      clues: [
        { at: 1, text: 'Torn page' },
        { at: 5, text: 'Forged seal' },
      ],
    };
    const { id } = play('task.create', { kind: 'overTime', ...setup });
    play('task.adjust', { id, amount: 1 });
    return {
      ...table,
      entryId: table.latest().id,
      adjust: (amount: number) => play('task.adjust', { id, amount }),
      revise: (changes: object) => play('task.revise', { id, ...setup, ...changes }),
      shown: () => JSON.parse(seen()).display.tasks[0].clues.map(({ text }) => text),
    };
  }

  test('is on the display as the journal has it: hidden, shown again, reworded', () => {
    const { play, entryId: id, shown } = inquiry(false);
    play('journal.hide', { id, secret: true });
    expect(shown()).toEqual([]);
    play('journal.hide', { id, secret: false });
    expect(shown()).toEqual(['Torn page']);
    play('journal.edit', { id, text: 'A page' });
    expect(shown()).toEqual(['A page']);
  });

  test('that the GM hid stays hidden, whatever then happens to it or to its task', () => {
    const { play, entryId: id, seen, adjust, revise } = inquiry(false);
    play('journal.hide', { id, secret: true });
    for (const step of [
      () => [adjust(-1), adjust(2)],
      () => [revise({ secret: true }), revise({ secret: false })],
      () => revise({ clues: [{ at: 2, text: 'Torn page' }] }),
      () => revise({ clues: [{ at: 2, text: 'Torn pages' }] }),
    ]) {
      step();
      expect(seen()).not.toContain('Torn');
    }
  });

  test('that the GM hid stays hidden when another takes its place, which is told', () => {
    const { play, entryId: id, seen, adjust, revise, shown } = inquiry(false);
    play('journal.hide', { id, secret: true });
    revise({
      clues: [
        { at: 1, text: 'Forged seal' },
        { at: 5, text: 'Torn page' },
      ],
    });
    adjust(4);
    expect(seen()).not.toContain('Torn');
    expect(shown()).toEqual(['Forged seal']);
  });

  test('is made public with its task, in the journal too, and without the task’s secret name', () => {
    const { play, entryId, seen, shown, revise } = inquiry(true);
    revise({ secret: false, name: 'Ledger' });
    expect(shown()).toEqual(['Torn page']);
    expect(play('journal.latest', { limit: 9 }).find(({ id }) => id === entryId).secret).toBe(false);
    expect(seen()).not.toMatch(/traitor|Forged/);
  });
});
