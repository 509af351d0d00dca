import { expect, test } from 'vitest';
import { runsThrough, stretchesOf } from './geometry';
import { layOut } from './layout';

test.each([
  [2, 500],
  [14, 740],
  [60, 1000],
])('%i names in %i pixels are all inside, and none covers another or a thread’s words', (count, width) => {
  const names = new Map(
    Array.from({ length: count }, (_, at) => [`n${at}`, { width: 70 + ((at * 37) % 120), height: 28 }]),
  );
  const threads = Array.from({ length: Math.round(count * 1.4) }, (_, at) => ({
    key: `t${at}`,
    from: `n${at % count}`,
    to: `n${((at % count) + 1 + ((at * at) % (count - 1))) % count}`,
    words: at % 2 ? null : { width: 40 + ((at * 13) % 90), height: 18 },
  }));
  const { boxes, height } = layOut({ names, threads }, width);
  const all = [...boxes.values()].filter((box) => box.width > 0);
  const covers = (a, b) =>
    a !== b &&
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2;
  const inside = (box) =>
    Math.abs(box.x - width / 2) <= (width - box.width) / 2 && box.y > 0 && box.y < height;
  expect(all).toHaveLength(count + Math.ceil(threads.length / 2));
  expect(all.filter((box) => !inside(box) || all.some((other) => covers(box, other)))).toEqual([]);
});

test.each([720, 1030].flatMap((width) => [0, 1, 2, 3, 4].map((turn) => [width, turn])))(
  'in a web like an invented world’s, %i pixels wide, no line runs behind a name (%i)',
  (width, turn) => {
    const keys = [...'FGHabcdeUVWXYZ'];
    const names = new Map(
      keys.map((key, at) => [key, { width: 120 + (((at + turn) * 37) % 70), height: 28 }]),
    );
    const threads = 'UF VG WH Ud Ve Wb Xa Yb Zc FG GH HF UY VZ WU XG YH ZG'.split(' ').map((key, at) => ({
      key,
      from: key[0],
      to: key[1],
      words: at < 9 ? null : { width: 60 + ((at * 29) % 90), height: 18 },
    }));
    const { boxes } = layOut({ names, threads }, width);
    const hidden = threads.filter(({ key, from, to }) =>
      keys.some(
        (other) =>
          !key.includes(other) &&
          stretchesOf(boxes.get(from), boxes.get(to), boxes.get(key)).some((line) =>
            runsThrough(line, boxes.get(other)),
          ),
      ),
    );
    expect(hidden).toEqual([]);
  },
);
