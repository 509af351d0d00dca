import { expect, test } from 'vitest';
import { marksOf } from './news';

const marks = (...texts: string[]) =>
  marksOf({
    whispers: { lines: texts.map((text) => ({ text, fromPlayer: text === 'Mine' })), ticket: '' },
    handouts: [],
  });

test('the same whisper said again is news; their own, or one taken back, is not', () => {
  const read = marks('Yes', 'Run');
  const unread = (...texts: string[]) => marks(...texts).filter((mark) => !read.includes(mark)).length;
  expect([unread('Yes', 'Run', 'Run'), unread('Yes', 'Run', 'Mine'), unread('Yes')]).toEqual([1, 0, 0]);
});
