import { describe, expect, test } from 'vitest';
import type { Fate } from '@shared/campaign/worlds';
import { newTable, refusalOf, rowsOf } from '../../../../test/table';

const harpoon = {
  name: 'Harpoon',
  worldId: 1,
  reach: 'melee',
  power: 2,
  initiative: -1,
  dice: { violence: 1 },
};

/** Mara is hurt, angry and traumatised, has bought two levels of Diving, and carries a harpoon from here. */
function beforeTheHop() {
  const table = newTable('sum');
  const { play, add, clock } = table;
  const mara = add(
    'Mara',
    {
      scores: { endurance: 40 },
      skills: [{ skill: 'stealth', level: 2 }],
      talents: [{ name: 'Tough', score: 'endurance', bonus: 5 }],
      wounds: { general: 2 },
      weapons: [harpoon],
      gear: [{ name: 'Pearl', worldId: 1 }, { name: 'Pearl', worldId: 1 }, { name: 'Locket' }],
    },
    { kind: 'player' },
  );
  const ondine = add('Ondine');
  const skillId = play('world.addSkill', { worldId: 1, name: 'Diving', score: 'endurance', price: 3 }).id;
  play('ledger.award', { characterIds: [mara], currency: 'dream', amount: 10 });
  play('ledger.award', { characterIds: [mara], currency: 'experience', amount: 4 });
  play('ledger.buy', { characterId: mara, skillId });
  play('world.updateSkill', { worldId: 1, skillId, price: 4 });
  play('ledger.buy', { characterId: mara, skillId });
  clock.now = new Date('2026-05-09T21:00');
  for (const ruleId of ['angry', 'traumatised']) play('state.give', { characterIds: [mara], ruleId });

  return {
    ...table,
    mara,
    ondine,
    skillId,
    view: () => play('character.get', { id: mara, game: 'sum' })!,
    ledger: () => play('ledger.get', { characterId: mara })!,
    onTable: () => play('roster.atHand', {}).map(({ name }) => name),
    /** The GM's changes to Mara's lines, by name. */
    fates(changed: Record<string, Fate>, worldId?: number) {
      const { lines } = play('hop.preview', { worldId }).travellers[0]!;
      const keyOf = (name: string) => lines.find((line) => line.name.en === name)!.key;
      return Object.fromEntries(Object.entries(changed).map(([name, fate]) => [keyOf(name), fate]));
    },
  };
}

const names = (items: { name: string | { en: string } }[]) =>
  items.map(({ name }) => (typeof name === 'string' ? name : name.en));

describe('a hop', () => {
  test('by default refunds the price paid, heals, ends passing states and leaves the world’s own behind', () => {
    const { play, view, ledger, onTable, journal } = beforeTheHop();
    play('hop.make', { name: 'Second', epilogue: 'The tide went out.' });

    expect(ledger()).toMatchObject({ dream: 10, spent: 0, experience: 4 });
    expect(ledger().lines[0]).toMatchObject({ kind: 'refund', amount: 7, reason: 'Diving', stayId: 1 });
    expect(view().sheet).toMatchObject({
      weapons: [],
      gear: [{ name: 'Locket' }],
      skills: [{ skill: 'stealth' }],
      talents: [{ name: 'Tough' }],
    });
    expect(view().sheet?.wounds).toEqual({});
    expect(names(view().states)).toEqual(['Traumatised']);
    expect(onTable()).toEqual(['Mara']);
    expect(journal().at(-1)).toBe('Hop · First → Second');
    expect(play('stay.get', { id: 1 })).toMatchObject({
      lastDay: '2026-05-09',
      epilogue: 'The tide went out.',
    });
  });

  test('follows every line that the GM changed', () => {
    const { play, view, ledger, fates } = beforeTheHop();
    const changed = fates({
      Diving: 'lose',
      Angry: 'keep',
      Traumatised: 'end',
      Wounds: 'keep',
      Harpoon: 'keep',
      Pearl: 'keep',
      Locket: 'leave',
      Stealth: 'lose',
      Tough: 'lose',
    });
    play('hop.make', { name: 'Second', fates: changed });

    expect(ledger()).toMatchObject({ dream: 3, spent: 0 });
    expect(view().sheet).toMatchObject({
      wounds: { general: 2 },
      weapons: [harpoon],
      gear: [{ name: 'Pearl' }],
      skills: [],
      talents: [],
    });
    expect(names(view().states)).toEqual(['Angry']);
  });

  test('lets a kept skill be rolled in the next worlds, until it is refunded', () => {
    const { play, view, ledger, fates, mara, skillId } = beforeTheHop();
    play('hop.make', { name: 'Second', fates: fates({ Diving: 'keep' }) });
    play('hop.make', { name: 'Third' });
    expect(view().skills.at(-1)).toMatchObject({ name: { en: 'Diving' }, target: 65 });
    expect(refusalOf(() => play('ledger.buy', { characterId: mara, skillId }))?.code).toBe('rules.unknown');
    play('hop.make', { name: 'Fourth', fates: fates({ Diving: 'refund' }) });
    expect(ledger().dream).toBe(10);
    expect(names(play('campaign.setting', {}).sum.skills)).not.toContain('Diving');
  });

  test('refunds a skill that was struck off the sheet by hand', () => {
    const { play, view, ledger, mara } = beforeTheHop();
    play('character.update', { id: mara, sheet: { ...view().sheet!, skills: [] } });
    play('hop.make', { name: 'Second' });
    expect(ledger().dream).toBe(10);
  });

  test('takes an NPC along, and leaves behind the dead and whoever stays, unchanged', () => {
    const { play, add, view, onTable, mara, ondine } = beforeTheHop();
    add('Sol', {}, { kind: 'player', dead: true });
    const { sheets } = view();
    play('hop.make', {
      name: 'Second',
      travel: [
        { characterId: ondine, travels: true },
        { characterId: mara, travels: false },
      ],
    });
    expect(onTable()).toEqual(['Ondine']);
    expect(view().sheets).toEqual(sheets);

    play('hop.make', { worldId: 1 });
    expect(play('world.timeline', {}).stays.map(({ travellers }) => names(travellers))).toEqual([
      ['Mara', 'Sol'],
      ['Ondine'],
      ['Mara', 'Ondine'],
    ]);
    play('hop.make', { name: 'Third' });
    expect(onTable()).toEqual(['Mara', 'Ondine']);
  });

  test('into the other game offers a new sheet once, while the old one waits', () => {
    const { play, view, mara } = beforeTheHop();
    const { worldId } = play('hop.make', { name: 'Second', game: 'sigil' });
    const waiting = view().sheet;
    expect(play('character.get', { id: mara })).toMatchObject({
      sheet: { game: 'sigil', bones: 5 },
      states: [{ ruleId: 'traumatised' }],
    });
    play('health.damage', { characterIds: [mara], points: 3 });
    play('hop.make', { name: 'Third', game: 'sum' });
    expect(view().sheet).toEqual(waiting);
    expect(play('hop.preview', { worldId }).travellers[0]?.lines.map(({ kind }) => kind)).not.toContain(
      'sheet',
    );
  });

  test('back to a world finds its NPCs, gear and loose ends as they were, and offers its old skills', () => {
    const { play, view, ledger, onTable, fates, ondine } = beforeTheHop();
    play('health.damage', { characterIds: [ondine], points: 1 });
    const left = play('character.get', { id: ondine });
    play('looseEnd.add', { stayId: 1, text: 'A debt' });
    play('looseEnd.update', { id: play('looseEnd.add', { stayId: 1, text: 'A door' }).id, tiedIn: 1 });
    const away = play('hop.make', { name: 'Second' });
    expect(play('looseEnd.list', { stayId: away.id })).toEqual([]);
    const back = play('hop.make', { worldId: 1, fates: fates({ Diving: 'buy' }, 1) });

    expect(onTable()).toEqual(['Mara', 'Ondine']);
    expect(play('character.get', { id: ondine })).toEqual(left);
    expect(view().sheet?.weapons).toEqual([harpoon]);
    expect(names(view().sheet!.gear)).toEqual(['Locket', 'Pearl', 'Pearl']);
    expect(play('world.get', { id: 1 })).toMatchObject({ gear: [], stays: [{ visit: 1 }, { visit: 2 }] });
    expect(play('looseEnd.list', { stayId: back.id })).toMatchObject([{ text: 'A debt' }]);
    expect(ledger()).toMatchObject({ dream: 2, skills: [{ level: 2, paid: 8 }] });
  });

  test('in mid-session puts that session in both stays', () => {
    const { play, ondine } = beforeTheHop();
    play('health.damage', { characterIds: [ondine], points: 1 });
    const next = play('hop.make', { name: 'Second' });
    play('journal.write', { text: 'Sand.' });
    expect(play('stay.get', { id: 1 })).toMatchObject({
      sessions: [{ number: 1 }],
      met: [{ name: 'Ondine' }],
      gains: [{ name: 'Mara', experience: 4, dream: 10 }],
    });
    expect(play('stay.get', { id: next.id })).toMatchObject({
      sessions: [{ number: 1 }],
      met: [],
      gains: [],
    });
  });

  test('between sessions starts none, and gives the last one to the old stay only', () => {
    const { play, file, clock, journal } = beforeTheHop();
    play('task.create', { kind: 'clock', name: 'Flood', goal: 4 });
    play('session.end', {});
    const played = rowsOf(file).session;
    clock.now = new Date('2026-05-12T10:00');
    const { id } = play('hop.make', { name: 'Second' });
    expect(rowsOf(file).session).toEqual(played);
    expect(journal().at(-1)).toContain('Flood');
    expect(play('session.current', {})).toBeNull();
    expect(play('stay.get', { id })?.sessions).toEqual([]);
  });

  test.each([
    [true, 'leftBehind', 'left'],
    [false, 'running', 'open'],
  ])('told to leave fights and tasks (%s), makes them %s and %s, in one undo step', (leave, fight, task) => {
    const { play, file, ondine } = beforeTheHop();
    play('fight.create', { name: 'Brawl' });
    play('fight.add', { characterId: ondine });
    play('fight.rollInitiative', { who: 'everyone' });
    play('task.create', { kind: 'clock', name: 'Flood', goal: 4 });
    expect(play('hop.preview', {})).toMatchObject({ fights: ['Brawl'], tasks: ['Flood'] });
    const before = rowsOf(file);
    play('hop.make', { name: 'Second', game: 'sigil', leaveFights: leave, leaveTasks: leave });
    expect(play('stay.get', { id: 1 })).toMatchObject({
      fights: [{ status: fight }],
      tasks: [{ status: task }],
    });
    const after = rowsOf(file);

    play('history.undo', {});
    expect(rowsOf(file)).toEqual(before);
    play('history.redo', {});
    expect(rowsOf(file)).toEqual(after);
  });

  test('that is refused changes nothing', () => {
    const { play, file, fates, skillId } = beforeTheHop();
    const { worldId } = play('hop.make', { name: 'Second' });
    play('world.updateSkill', { worldId: 1, skillId, price: 6 });
    const before = rowsOf(file);
    const refused = [
      { worldId: 1, fates: fates({ Diving: 'buy' }, 1) },
      { worldId },
      { name: 'Third', hopDay: '2026-05-08' },
      { name: 'Third', hopDay: '2026-05-10' },
      { name: ' ' },
    ].map((input) => refusalOf(() => play('hop.make', input))?.code);
    expect(refused).toEqual([
      'ledger.tooFew',
      'hop.sameWorld',
      'stay.backwards',
      'stay.future',
      'input.required',
    ]);
    expect(rowsOf(file)).toEqual(before);
  });
});
