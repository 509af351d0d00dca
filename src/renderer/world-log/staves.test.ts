import { expect, test } from 'vitest';
import { spanOn, stavesFor } from './staves';

const linesOf = (...days: string[]) =>
  stavesFor(days).map(({ months }) => `${months[0]?.toISOString().slice(0, 7)} × ${months.length}`);

test('a short campaign fills one line, across the new year too', () => {
  expect(linesOf('2026-12-25')).toEqual(['2026-12 × 3']);
  expect(linesOf('2027-01-16', '2026-07-17')).toEqual(['2026-07 × 7']);
});

test('a long one has a line a year, and a stay goes on from one to the next', () => {
  const days = ['2025-11-30', '2027-01-01'];
  expect(linesOf(...days)).toEqual(['2025-01 × 12', '2026-01 × 12', '2027-01 × 12']);
  const widths = stavesFor(days).map((staff) => spanOn(staff, '2025-10-20', '2026-03-15')?.width);
  expect(widths).toEqual([expect.closeTo(20), expect.closeTo(20), undefined]);
});
