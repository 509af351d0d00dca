import { describe, expect, test } from 'vitest';
import type { BackupReason } from '@shared/files/backups';
import { overBudget, sizeOf, surplus } from './thinning';

const minute = 60_000;
const day = 1440 * minute;

test('five years of weekly evenings leave a hundred backups or so, closer together the later they are', () => {
  let backups: { at: string; reason: BackupReason }[] = [];
  let now = 0;
  for (let week = 0; week < 260; week++) {
    for (let quarter = 0; quarter <= 16; quarter++) {
      now = Date.parse('2026-01-02T19:00Z') + week * 7 * day + quarter * 15 * minute;
      const reason = week === 3 && quarter === 5 ? 'manual' : quarter === 16 ? 'session' : 'routine';
      backups.unshift({ at: new Date(now).toISOString(), reason });
      const gone = surplus(backups, new Date(now));
      backups = backups.filter((backup) => !gone.includes(backup));
    }
  }
  const ages = backups.map(({ at }) => now - Date.parse(at));
  const within = (age: number) => ages.filter((found) => found < age).length;
  expect(within(180 * minute)).toBe(12);
  expect(within(180 * day) - within(day)).toBe(25);
  expect(backups.length).toBeLessThan(110);
  expect(Math.max(...ages.slice(1).map((age, index) => age - ages[index]))).toBeLessThanOrEqual(28 * day);
  expect(backups.filter(({ reason }) => reason === 'manual')).toHaveLength(1);
});

test('a clock that jumps years ahead spares the latest three', () => {
  const backups = [5, 4, 3, 2, 1].map((hour) => ({
    at: `2026-03-14T0${hour}:00:00Z`,
    reason: 'routine' as const,
  }));
  expect(surplus(backups, new Date('2099-01-01'))).toEqual(backups.slice(3));
});

describe('the budget', () => {
  function backupsOf(size: number, reasons: BackupReason[], folder = 'here') {
    return reasons.map((reason, rank) => ({
      path: `${folder}/${rank}`,
      at: new Date(Date.parse('2026-03-14') - rank * day).toISOString(),
      reason,
      size,
    }));
  }
  const left = (backups) => backups.filter((backup) => !overBudget(backups).includes(backup));

  test('holds five years of an 87 MB campaign in 1 GB, from tonight to its first evening', () => {
    let backups = [];
    let now = 0;
    for (let made = 0; made < 260 * 17; made++) {
      now = Date.parse('2026-01-02T19:00Z') + Math.floor(made / 17) * 7 * day + (made % 17) * 15 * minute;
      backups.unshift({
        path: `here/${made}`,
        at: new Date(now).toISOString(),
        reason: 'routine',
        size: 87e6,
      });
      const gone = surplus(backups, new Date(now));
      backups = left(backups.filter((backup) => !gone.includes(backup)));
      expect(sizeOf(backups)).toBeLessThanOrEqual(1e9);
    }
    const ages = backups.map(({ at }) => (now - Date.parse(at)) / minute);
    expect(ages.slice(0, 3)).toEqual([0, 15, 30]);
    for (const [from, to] of [
      [1, 30],
      [30, 365],
      [1500, 2000],
    ])
      expect(
        ages.some((age) => age > from * 1440 && age < to * 1440),
        `${from} to ${to} days`,
      ).toBe(true);
  });

  test('takes automatic backups before the GM’s own, and those too in the end', () => {
    const mixed = backupsOf(200e6, [
      'routine',
      'routine',
      'routine',
      'session',
      'manual',
      'closing',
      'manual',
    ]);
    expect(overBudget(mixed).map(({ reason }) => reason)).toEqual(['session', 'closing']);
    expect(left(backupsOf(87e6, Array(100).fill('manual')))).toHaveLength(11);
  });

  test('takes none that the GM made while one that Paravent made can go', () => {
    const mixed = backupsOf(150e6, ['restore', 'manual', 'routine', 'manual', 'manual', 'manual', 'restore']);
    expect(overBudget(mixed).map(({ reason }) => reason)).toEqual(['restore']);
  });

  test('never takes the latest three of any copy, nor the latest of a kind that holds a version of its own', () => {
    const here = backupsOf(900e6, [
      'theirs',
      'routine',
      'routine',
      'routine',
      'routine',
      'ours',
      'restore',
      'ours',
    ]);
    const there = backupsOf(900e6, Array(4).fill('routine'), 'there');
    expect(overBudget([...here, ...there]).map(({ path }) => path)).toEqual(['here/4', 'here/7', 'there/3']);
  });
});
