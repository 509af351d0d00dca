import { expect, test } from 'vitest';
import type { BackupReason } from '@shared/backups';
import { surplus } from './thinning';

const minute = 60_000;
const day = 1440 * minute;

test('five years of weekly evenings leave a hundred backups or so, closer together the later they are', () => {
  let shelf: { at: string; reason: BackupReason }[] = [];
  let now = 0;
  for (let week = 0; week < 260; week++) {
    for (let quarter = 0; quarter <= 16; quarter++) {
      now = Date.parse('2026-01-02T19:00Z') + week * 7 * day + quarter * 15 * minute;
      const reason = week === 3 && quarter === 5 ? 'manual' : quarter === 16 ? 'session' : 'routine';
      shelf.unshift({ at: new Date(now).toISOString(), reason });
      const gone = surplus(shelf, new Date(now));
      shelf = shelf.filter((backup) => !gone.includes(backup));
    }
  }
  const ages = shelf.map(({ at }) => now - Date.parse(at));
  const within = (age: number) => ages.filter((found) => found < age).length;
  expect(within(180 * minute)).toBe(12);
  expect(within(180 * day) - within(day)).toBe(25);
  expect(shelf.length).toBeLessThan(110);
  expect(Math.max(...ages.slice(1).map((age, index) => age - ages[index]))).toBeLessThanOrEqual(28 * day);
  expect(shelf.filter(({ reason }) => reason === 'manual')).toHaveLength(1);
});

test('a clock that jumps years ahead spares the latest three', () => {
  const shelf = [5, 4, 3, 2, 1].map((hour) => ({
    at: `2026-03-14T0${hour}:00:00Z`,
    reason: 'routine' as const,
  }));
  expect(surplus(shelf, new Date('2099-01-01'))).toEqual(shelf.slice(3));
});
