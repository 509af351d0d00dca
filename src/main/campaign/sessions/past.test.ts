import { describe, expect, test } from 'vitest';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

const instant = (local: string) => new Date(local).toISOString();

function campaign() {
  const table = newTable('sum', '2026-03-14T20:00:00');
  const mara = table.add('Mara', { scores: { empathy: 50 } }, { kind: 'player' });
  const { play, clock } = table;
  return {
    ...table,
    mara,
    at: (local: string) => (clock.now = new Date(local)),
    gain: (amount: number) => [{ characterId: mara, currency: 'experience' as const, amount }],
    listed: () => play('session.list', {}).found.map(({ number, day }) => `${number} ${day}`),
    daysByStay: () =>
      play('world.timeline', {}).stays.map(({ id }) =>
        play('stay.get', { id }).sessions.map(({ day }) => day),
      ),
  };
}

describe('a past session', () => {
  test('is slotted in by date, and is neither “Previously” nor tonight’s', () => {
    const { play, listed, file, gain, mara } = campaign();
    play('journal.write', { text: 'Tonight.' });
    play('session.end', { recap: 'The latest.' });
    const before = rowsOf(file);
    const old = play('session.addPast', { day: '2025-04-05', start: '21:00', end: '01:30', awards: gain(3) });
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
    play('history.redo', {});
    play('session.addPast', { day: '2025-10-04', presentIds: [] });
    play('journal.write', { sessionId: old.id, text: 'Long ago.' });

    expect(old.endedAt).toBe(instant('2025-04-06T01:30'));
    expect(listed()).toEqual(['3 2026-03-14', '2 2025-10-04', '1 2025-04-05']);
    expect(play('session.current', {})).toBeNull();
    expect(play('session.previous', {}).recap).toBe('The latest.');
    expect(play('session.list', { characterId: mara }).total).toBe(2);
    expect(play('journal.table', { limit: 9 }).sessions).toMatchObject([
      { number: 1, entries: [{ facts: { amount: 3 } }, { facts: { text: 'Long ago.' } }] },
      { number: 3 },
    ]);
  });

  test('counts down from a number that the GM gave, and is never in the future', () => {
    const { play, listed } = campaign();
    play('session.addPast', { day: '2026-03-07', number: 42 });
    play('session.addPast', { day: '2026-02-28' });
    expect(listed()).toEqual(['42 2026-03-07', '41 2026-02-28']);
    expect(refusalOf(() => play('session.addPast', { day: '2026-01-01', number: 41 })).field).toBe('number');
    expect(refusalOf(() => play('session.addPast', { day: '2062-01-01' })).code).toBe('session.future');
  });

  test('keeps its number when its date changes, until all are numbered by date', () => {
    const { play, listed } = campaign();
    play('session.addPast', { day: '2026-03-07', number: 5 });
    play('session.update', { id: play('session.start', {}).id, day: '2026-01-01' });
    play('session.end', {});
    expect(play('session.previous', {}).number).toBe(5);
    expect(play('session.inOrder', {})).toBe(false);
    play('session.renumber', {});
    expect(listed()).toEqual(['6 2026-03-07', '5 2026-01-01']);
    expect(play('session.inOrder', {})).toBe(true);
  });

  test('has times that can be corrected, and a choice of stay on the day of a hop', () => {
    const { play, daysByStay } = campaign();
    play('stay.addPast', { name: 'Winter', firstDay: '2026-01-14', lastDay: '2026-03-14' });
    const { id } = play('session.addPast', { day: '2026-03-14' });
    expect(daysByStay()).toEqual([['2026-03-14'], []]);
    play('session.update', { id, stayId: 1, end: '00:15' });
    expect(daysByStay()).toEqual([[], ['2026-03-14']]);
    expect(play('session.get', { id })).toMatchObject({
      start: '20:00',
      endedAt: instant('2026-03-15T00:15'),
    });
  });

  test('is attended by player characters only, since the players read who was there', () => {
    const { play, add } = campaign();
    const presentIds = [add('Ondine')];
    expect(refusalOf(() => play('session.addPast', { day: '2025-04-05', presentIds })).code).toBe(
      'row.missing',
    );
  });

  test('is where the people in it were first met', () => {
    const { play, add } = campaign();
    add('Ondine');
    const { sessionId } = play('journal.write', { text: 'Ondine is back.' });
    const old = play('session.addPast', { day: '2025-04-05' });
    play('journal.write', { sessionId: old.id, text: 'Ondine rows.' });
    expect(play('session.draftRecap', { id: old.id, lang: 'en' })).toContain('Met: Ondine');
    expect(play('session.draftRecap', { id: sessionId, lang: 'en' })).not.toContain('Met');
  });
});

describe('a hop', () => {
  test('between sessions belongs to neither, however many there are', () => {
    const { play, at, daysByStay, journal } = campaign();
    play('task.create', { kind: 'clock', name: 'Flood', goal: 4 });
    play('session.end', {});
    at('2026-05-01T10:00');
    play('hop.make', { name: 'Second', leaveTasks: false });
    at('2026-07-01T10:00');
    play('hop.make', { name: 'Third' });
    expect(daysByStay()).toEqual([['2026-03-14'], [], []]);
    expect(journal().join()).not.toContain('Hop');
    expect(play('session.current', {})).toBeNull();
  });

  test('that closes the evening leaves its awards to the stay just left', () => {
    const { play, gain, mara, daysByStay } = campaign();
    play('journal.write', { text: 'Farewell.' });
    const { id } = play('hop.make', { name: 'Second' });
    play('session.end', { awards: gain(4) });
    play('ledger.award', { characterIds: [mara], currency: 'dream', amount: 2 });
    expect(daysByStay()).toEqual([['2026-03-14'], []]);
    expect(play('stay.get', { id: 1 }).gains).toMatchObject([{ experience: 4, dream: 2 }]);
    expect(play('stay.get', { id }).gains).toEqual([]);
  });
});

describe('only play starts a session', () => {
  test('an overrule goes to the session and the stay of its roll', () => {
    const { play, at, daysByStay } = campaign();
    const roll = play('test.roll', { request: { base: 50 } });
    play('hop.make', { name: 'Second' });
    play('journal.write', { text: 'Sand.' });
    const { id, endedAt } = play('session.end', {});
    at('2026-03-20T10:00');
    play('roll.overrule', { id: roll.id, success: true });
    expect(play('session.current', {})).toBeNull();
    expect(play('journal.latest', { limit: 1 })).toMatchObject([{ sessionId: id, stayId: 1, at: endedAt }]);
    expect(daysByStay()).toEqual([['2026-03-14'], ['2026-03-14']]);
  });

  test.each([false, true])('a clue is reworded in place (withheld: %s)', (secret) => {
    const { play } = campaign();
    const tests = [{ base: 50 }];
    const setup = (text: string) => ({ name: 'Flood', goal: 4, tests, clues: [{ at: 1, text }] });
    const { id } = play('task.create', { kind: 'overTime', ...setup('The gaet.') });
    play('task.adjust', { id, amount: 1 });
    const [clue] = play('journal.latest', { limit: 1 });
    play('journal.hide', { id: clue.id, secret });
    play('session.end', {});
    play('task.revise', { id, ...setup('The gate.') });
    expect(play('session.current', {})).toBeNull();
    expect(play('journal.latest', { limit: 1 })).toMatchObject([
      { id: clue.id, secret, struck: false, facts: { text: 'The gate.' } },
    ]);
  });

  test('while preparing, a roll is only shown, and a wound is not told', () => {
    const { play, file, mara, load, journal } = campaign();
    const before = rowsOf(file);
    load(4);
    expect(refusalOf(() => play('bar.run', { line: '1d6', preparing: true }))).toMatchObject({
      code: 'session.notRecorded',
      details: { rolled: [{ outcome: { total: 4 } }] },
    });
    expect(rowsOf(file)).toEqual(before);
    play('health.damage', { characterIds: [mara], points: 1, preparing: true });
    expect(rowsOf(file).character).not.toEqual(before.character);
    expect(play('session.current', {})).toBeNull();
    play('session.start', { preparing: true });
    play('bar.run', { line: '1d6', preparing: true });
    expect(journal()).toHaveLength(1);
  });
});

describe('a ledger line', () => {
  test('is corrected, moved and deleted with its entry, and every total agrees', () => {
    const { play, gain, mara, journal, file } = campaign();
    const winter = play('stay.addPast', { name: 'Winter', firstDay: '2026-01-14', lastDay: '2026-03-01' });
    const old = play('session.addPast', { day: '2026-02-01' });
    play('session.start', {});
    const { id: sessionId } = play('session.end', { awards: [...gain(12), ...gain(40)] });
    const ledger = () => play('ledger.get', { characterId: mara });
    const totals = () => [
      ledger().experience,
      ...[winter.id, 1].map((id) => play('stay.get', { id }).gains[0]?.experience),
      play('session.awards', { id: sessionId })[0].experience,
    ];
    play('ledger.award', { characterIds: [mara], currency: 'experience', amount: -36 });
    expect(totals()).toEqual([16, undefined, 16, 16]);

    const [takenBack, { id }] = ledger().lines;
    expect(refusalOf(() => play('ledger.delete', { id })).code).toBe('ledger.overdrawn');
    play('ledger.delete', { id: takenBack.id });
    const before = rowsOf(file);
    play('ledger.edit', { id, amount: 4, sessionId: old.id });
    expect(totals()).toEqual([16, 4, 12, 12]);
    expect(play('journal.ofSession', { sessionId: old.id })).toMatchObject([{ facts: { amount: 4 } }]);
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
    play('ledger.delete', { id });
    expect(journal()).toEqual([expect.stringContaining('12')]);
  });

  test('for a skill changes its price, and so its refund, but not its nature', () => {
    const { play, mara } = campaign();
    play('world.addSkill', { worldId: 1, name: 'Diving', score: 'endurance', price: 3 });
    play('ledger.award', { characterIds: [mara], currency: 'dream', amount: 5 });
    const ledger = () => play('ledger.get', { characterId: mara });
    play('ledger.buy', { characterId: mara, skillId: ledger().skills[0].id });
    const [{ id }] = ledger().lines;
    expect(refusalOf(() => play('ledger.edit', { id, amount: 3 })).code).toBe('ledger.skillLine');
    play('ledger.edit', { id, amount: -2 });
    expect(ledger()).toMatchObject({ dream: 3, spent: 2 });
    play('ledger.refund', { characterId: mara, skillId: ledger().skills[0].id });
    play('ledger.edit', { id, amount: -4 });
    expect(ledger()).toMatchObject({ dream: 5, spent: 0 });
    play('ledger.delete', { id });
    expect(ledger()).toMatchObject({ dream: 5, spent: 0 });
  });
});

describe('a session', () => {
  test('reopened next week keeps its times and attendance, and its recap is refreshed', () => {
    const { play, at, add } = campaign();
    const { sessionId: id } = play('journal.write', { text: 'The lock.' });
    const end = () => play('session.end', play('session.offerRecap', { id, lang: 'en' }));
    at('2026-03-14T23:00');
    const ended = end();
    at('2026-03-21T10:00');
    add('Newcomer', {}, { kind: 'player' });
    play('session.carryOn', {});
    at('2026-03-21T10:05');
    play('journal.write', { text: 'The gate.' });
    expect(end()).toMatchObject({
      endedAt: ended.endedAt,
      attendance: ended.attendance,
      recap: 'The lock. The gate.',
    });
  });

  test('ended too soon lasts as long as its evening goes on', () => {
    const { play, at } = campaign();
    play('session.start', {});
    play('session.end', {});
    play('session.carryOn', {});
    at('2026-03-14T23:00');
    play('journal.write', { text: 'One more thing.' });
    expect(play('session.end', {}).endedAt).toBe(instant('2026-03-14T23:00'));
  });

  test.each([
    ['session.closeLeftOpen', { lang: 'en' }, 2],
    ['session.end', { playOn: true }, 2],
    ['session.end', {}, undefined],
  ])('left open hands over the new evening’s awards and tasks: %s %j', (name, input, stillOpen) => {
    const { play, at, mara } = campaign();
    const give = (amount: number) =>
      play('ledger.award', { characterIds: [mara], currency: 'dream', amount });
    const task = play('task.create', { kind: 'clock', name: 'Flood', goal: 1 });
    give(1);
    at('2026-03-21T20:00');
    give(2);
    play('task.adjust', { id: task.id, amount: 1 });
    expect(play(name, input)).toMatchObject({ number: 1, endedAt: instant('2026-03-14T20:00') });
    expect(play('session.current', {})?.number).toBe(stillOpen);
    expect(play('ledger.get', { characterId: mara }).lines).toMatchObject([
      { amount: 2, session: 2 },
      { amount: 1, session: 1 },
    ]);
    expect(play('task.history', {}).tasks).toMatchObject([{ session: 2 }]);
  });
});

describe('a past stay', () => {
  function played() {
    const table = campaign();
    const { play, at, mara, gain } = table;
    play('task.create', { kind: 'clock', name: 'Flood', goal: 4 });
    for (const name of ['Brawl', 'Brawl']) {
      play('fight.create', { name });
      play('fight.add', { characterId: mara });
      play('fight.advance', {});
      play('fight.end', {});
    }
    at('2026-03-14T23:00');
    const next = play('hop.make', { name: 'Second' });
    play('session.end', { awards: gain(4) });
    at('2026-04-01T20:00');
    play('session.start', {});
    return { ...table, next };
  }

  test('links its fights and tasks to the journal', () => {
    const { play } = played();
    const { fights, tasks } = play('stay.get', { id: 1 });
    const journal = play('journal.ofSession', { sessionId: 1 });
    const idsOf = (kind: string) => journal.filter(({ facts }) => facts.kind === kind).map(({ id }) => id);
    expect(fights.map((fight) => fight.journal.entryId)).toEqual(idsOf('round'));
    expect(tasks[0].journal).toEqual({ sessionId: 1, entryId: idsOf('begun')[0] });
  });

  test('moves its boundary with the next in one edit', () => {
    const { play, at, next, daysByStay } = played();
    at('2026-04-20T10:00');
    play('stay.setDates', { id: 1, lastDay: '2026-04-10', withNeighbours: true });
    expect(play('stay.get', { id: next.id })).toMatchObject({
      firstDay: '2026-04-10',
      plannedEnd: '2026-06-10',
    });
    expect(daysByStay()).toEqual([['2026-03-14', '2026-04-01'], []]);
    const tooEarly = { id: next.id, firstDay: '2026-01-01', withNeighbours: true };
    expect(refusalOf(() => play('stay.setDates', tooEarly))).toBeDefined();
  });

  test('changes world, and its hop is told anew', () => {
    const { play, journal } = played();
    play('stay.setWorld', { id: 1, name: 'Marsh' });
    expect(journal()).toContain('Hop · Marsh → Second');
    play('world.delete', { id: 1 });
    expect(play('stay.get', { id: 1 })).toMatchObject({ world: { name: 'Marsh' }, fights: [{}, {}] });
  });

  test('is deleted, and all that was played in it stays', () => {
    const { play, next, daysByStay } = played();
    play('stay.delete', { id: 1, keepSessions: true });
    expect(daysByStay()).toEqual([['2026-03-14', '2026-04-01']]);
    expect(play('stay.get', { id: next.id })).toMatchObject({
      fights: [{}, {}],
      tasks: [{}],
      gains: [{ experience: 4 }],
    });
  });
});
