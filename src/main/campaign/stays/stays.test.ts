import * as fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { explain } from '@shared/problems';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

afterEach(() => vi.unstubAllEnvs());

describe('stay dates', { timeout: 60_000 }, () => {
  const zones = [
    'Pacific/Pago_Pago',
    'America/Los_Angeles',
    'America/Santiago',
    'America/St_Johns',
    'UTC',
    'Europe/Paris',
    'Asia/Kathmandu',
    'Australia/Lord_Howe',
    'Pacific/Auckland',
    'Pacific/Kiritimati',
  ];
  const utcDay = (year: number, month: number, day: number) =>
    new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);
  const lengthOf = (year: number, month: number) => new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  const arrival = fc.record({
    year: fc.constantFrom(2023, 2024, 2027, 2028, 2099),
    month: fc.oneof(fc.nat(11), fc.constant(11)),
    day: fc.oneof(fc.integer({ min: 1, max: 31 }), fc.integer({ min: 28, max: 31 })),
  });
  const time = fc.constantFrom('00:00', '00:30', '02:30', '12:00', '23:59');

  test.each(zones)('are those of the GM’s wall in %s', async (zone) => {
    vi.stubEnv('TZ', zone);
    expect(new Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(
      new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone,
    );
    await fc.assert(
      fc.property(arrival, time, fc.nat(200), time, ({ year, month, day: wanted }, first, later, second) => {
        const day = Math.min(wanted, lengthOf(year, month));
        const firstDay = utcDay(year, month, day);
        const plannedEnd = utcDay(year, month + 2, Math.min(day, lengthOf(year, month + 2)));
        const hopDay = utcDay(year, month, day + later);
        const { play, clock } = newTable('sum', `${firstDay}T${first}`);

        clock.now = new Date(`${hopDay}T${second}`);
        const daysLeft = (Date.parse(plannedEnd) - Date.parse(hopDay)) / 86_400_000;
        expect(play('hop.countdown', {})).toMatchObject({ plannedEnd, countdown: { daysLeft } });
        play('hop.make', { name: 'Next' });
        expect(play('world.timeline', {}).stays).toMatchObject([
          { firstDay, lastDay: hopDay, days: later + 1 },
          { firstDay: hopDay, lastDay: null, days: 1 },
        ]);
      }),
      { numRuns: 20 },
    );
  });

  test('a hop after midnight keeps the date of its evening', () => {
    const { play, clock } = newTable('sum', '2026-03-14T20:00');
    clock.now = new Date('2026-05-09T21:00');
    play('session.start', {});
    clock.now = new Date('2026-05-10T00:40');
    expect(play('hop.make', { name: 'Next' })).toMatchObject({
      firstDay: '2026-05-09',
      plannedEnd: '2026-07-09',
    });
  });

  test('the planned end follows the first day until the GM chooses one', () => {
    const { play } = newTable('sum');
    expect(play('stay.setDates', { id: 1, firstDay: '2025-12-31' }).plannedEnd).toBe('2026-02-28');
    play('stay.setDates', { id: 1, plannedEnd: '2026-04-01' });
    expect(play('stay.setDates', { id: 1, firstDay: '2026-01-10' }).plannedEnd).toBe('2026-04-01');
  });

  test('a campaign that never hops has no countdown until it asks for one', () => {
    const { play } = newTable('sigil');
    expect(play('hop.countdown', {}).countdown).toBeNull();
    play('stay.planHop', { id: 1 });
    expect(play('hop.countdown', {}).countdown?.daysLeft).toBe(61);
  });
});

describe('past stays', () => {
  const winter = { name: 'Winter', firstDay: '2026-01-14', lastDay: '2026-03-14' };

  test('are offered backwards, and take their place with their sessions and travellers', () => {
    const { play, add } = newTable('sum');
    const characterId = add('Mara', {}, { kind: 'player' });
    const { worldId } = play('stay.addPast', { name: 'Winter', ...play('stay.offerPast', {}) });
    play('stay.addPast', { worldId: 1, ...play('stay.offerPast', {}) });
    play('session.update', { id: play('session.start', {}).id, day: '2026-02-01' });

    expect(play('world.timeline', {}).stays).toMatchObject([
      { worldId: 1, visit: 1, firstDay: '2025-11-14', sessionCount: 0 },
      { worldId, visit: 1, firstDay: '2026-01-14', sessionCount: 1 },
      { worldId: 1, visit: 2, lastDay: null, sessionCount: 0 },
    ]);
    expect(play('ledger.passport', { characterId }).map(({ world }) => world)).toEqual([
      'First',
      'Winter',
      'First',
    ]);
  });

  test('may share the day of the hop and no more, and the refusal names the other stay', () => {
    const { play, file } = newTable('sum');
    play('stay.addPast', winter);
    const before = rowsOf(file);
    const problem = refusalOf(() =>
      play('stay.addPast', { name: 'Autumn', firstDay: '2025-11-01', lastDay: '2026-01-15' }),
    )!;
    expect(explain(problem, 'en')).toContain('Winter (14 January 2026 to 14 March 2026)');
    expect(explain(problem, 'fr')).toContain('du 14 janvier 2026 au 14 mars 2026');
    expect(refusalOf(() => play('stay.setDates', { id: 1, firstDay: '2026-03-13' }))?.code).toBe(
      'stay.overlap',
    );
    expect(rowsOf(file)).toEqual(before);
  });

  test.each([
    [{ lastDay: '2026-01-13' }, 'stay.backwards'],
    [{ lastDay: '2026-03-15' }, 'stay.overlap'],
    [{ firstDay: '0026-01-14' }, 'stay.year'],
    [{ firstDay: '2026-02-30' }, 'input.day'],
    [{ name: undefined }, 'input.required'],
  ])('%j is refused', (wrong, code) => {
    expect(refusalOf(() => newTable('sum').play('stay.addPast', { ...winter, ...wrong }))?.code).toBe(code);
  });

  test('take the journal, tasks, fights and experience of the sessions that they cover, until undone', () => {
    const { play, add, clock, file } = newTable('sum');
    const characterIds = [add('Mara', {}, { kind: 'player' })];
    const task = play('task.create', { kind: 'clock', name: 'Flood', goal: 1 });
    play('task.adjust', { id: task.id, amount: 1 });
    play('ledger.award', { characterIds, currency: 'experience', amount: 3 });
    play('fight.add', { characterId: characterIds[0] });
    play('fight.advance', {});
    play('fight.end', {});
    play('session.end', {});
    clock.now = new Date('2026-05-01T20:00:00');
    play('journal.write', { text: 'Later.' });
    play('stay.setDates', { id: 1, firstDay: '2026-04-20' });
    const before = rowsOf(file);

    const { id } = play('stay.addPast', { name: 'Spring', firstDay: '2026-03-14', lastDay: '2026-04-20' });
    expect(play('stay.get', { id })).toMatchObject({
      sessions: [{ number: 1 }],
      tasks: [{ name: 'Flood' }],
      fights: [{ status: 'ended' }],
      gains: [{ experience: 3 }],
    });
    expect(play('stay.get', { id: 1 })).toMatchObject({ sessions: [{ number: 2 }], tasks: [], gains: [] });
    expect(file.db.all('SELECT DISTINCT sessionId, stayId FROM entry ORDER BY sessionId')).toEqual([
      { sessionId: 1, stayId: id },
      { sessionId: 2, stayId: 1 },
    ]);
    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
  });

  test('keep a session with a hop in it on both pages, wherever the hop is moved to', () => {
    const { play } = newTable('sum');
    play('stay.setDates', { id: 1, firstDay: '2026-01-01' });
    play('journal.write', { text: 'Before.' });
    const { id } = play('hop.make', { name: 'Next' });
    play('journal.write', { text: 'After.' });
    play('stay.setDates', { id: 1, lastDay: '2026-03-01' });
    play('stay.setDates', { id, firstDay: '2026-03-01' });
    expect(play('world.timeline', {}).stays).toMatchObject([{ sessionCount: 1 }, { sessionCount: 1 }]);
  });

  test('can be deleted, unlike one that was played or still lasts', () => {
    const { play } = newTable('sum');
    const past = play('stay.addPast', winter);
    play('journal.write', { text: 'Dawn.' });
    const current = play('hop.make', { name: 'Next' });
    expect(refusalOf(() => play('stay.delete', { id: 1 }))?.code).toBe('stay.played');
    expect(refusalOf(() => play('stay.delete', { id: current.id }))?.code).toBe('stay.current');
    play('stay.delete', { id: past.id });
    expect(play('stay.get', { id: past.id })).toBeNull();
  });
});

describe('a prepared world', () => {
  test('reaches neither the journal, the timeline nor the Table', () => {
    const { play, journal } = newTable('sum');
    play('session.start', {});
    const { id: worldId } = play('world.create', { name: 'Tomorrow', game: 'sigil' });
    play('world.addSkill', { worldId, name: 'Augury', score: 'logic', price: 2 });
    expect(play('world.addNpc', { worldId, name: 'Oracle' }).sheets.sigil).toBeDefined();

    expect(journal()).toEqual([]);
    const seen = JSON.stringify([
      play('world.timeline', {}),
      play('roster.atHand', {}),
      play('campaign.setting', {}),
    ]);
    expect(seen).not.toMatch(/Tomorrow|Augury|Oracle/);
  });

  test('is deleted with its NPCs, who do not become travellers', () => {
    const { play } = newTable('sum');
    const { id } = play('world.create', { name: 'Tomorrow' });
    play('world.addNpc', { worldId: id, name: 'Oracle' });
    play('world.delete', { id });
    expect(play('roster.atHand', {})).toEqual([]);
    expect(refusalOf(() => play('world.delete', { id: 1 }))?.code).toBe('world.visited');
  });

  test('keeps its skills rollable when its game changes', () => {
    const { play } = newTable('sum');
    play('world.addSkill', { worldId: 1, name: 'Diving', score: 'endurance', price: 2 });
    play('world.setGame', { id: 1, game: 'sigil' });
    expect(play('campaign.setting', {}).sigil.skills.at(-1)?.name.en).toBe('Diving');
  });
});
