import { expect, test } from 'vitest';
import { realChance } from '../campaign/dispatch';
import { playOn } from '../campaign/operations';
import { blankCampaign } from '../storage/campaign-file';
import { playExample } from './example';

test.each([
  ['en', '2026-12-25T21:00', 'Raid on the last wagon'],
  ['fr', '2028-02-29T00:20', 'Abordage du dernier chariot'],
])(
  'the example in %s, opened on %s, is in mid-fight with the hop three weeks away',
  (lang, instant, fightName) => {
    const file = blankCampaign();
    const now = new Date(instant);
    playExample(file, lang, now);
    const play = playOn(file, { ...realChance, now: () => now });
    const count = (rows) => file.db.get(`SELECT count(*) AS n FROM ${rows}`).n;

    const { fight, exchange, order } = play('fight.table', {});
    expect(fight).toMatchObject({ name: fightName, round: 2, phase: 'melee' });
    expect([order.find(({ id }) => id === fight.activeId).character.name, exchange.stage]).toEqual([
      'Nour Belkacem',
      'attack',
    ]);
    expect(play('hop.countdown', {}).countdown.daysLeft).toBeCloseTo(21, -1);
    expect(
      file.db
        .all('SELECT game FROM stay JOIN world ON world.id = worldId ORDER BY stay.id')
        .map(({ game }) => game),
    ).toEqual(['sum', 'sigil', 'sum']);
    const { plan, coming } = play('plan.table', {});
    expect(plan.scenes.map(({ state }) => state)).toEqual(['played', 'current', null, null]);
    expect(plan.scenes[1].html.match(/class="card"/g)).toHaveLength(3);
    expect(coming.map(({ begun, day }) => [begun, day !== null])).toEqual([
      [true, false],
      [false, true],
    ]);
    expect(count("character WHERE kind = 'player'")).toBe(3);
    expect(count("character WHERE kind IN ('npc', 'template')")).toBe(12);
    expect(count("task WHERE status = 'open'")).toBe(2);
    expect(count('entry WHERE secret')).toBeGreaterThan(1);
    expect(count(`entry WHERE at > '${now.toISOString()}'`)).toBe(0);
  },
);
