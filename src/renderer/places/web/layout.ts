import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';
import { bend } from './bend';
import type { Box, Size } from './geometry';
import { air, untangle } from './untangle';

type Body = Box & SimulationNodeDatum & { key: string };

export interface Plan {
  names: Map<string, Size>;
  threads: { key: string; from: string; to: string; words: Size | null }[];
}

const margin = 7;

function keepInside(body: Box, { width, height }: Size): void {
  const [x, y] = [body.width / 2 + margin, body.height / 2 + margin];
  body.x = Math.max(x, Math.min(width - x, body.x));
  body.y = Math.max(y, Math.min(height - y, body.y));
}

/** Names are long and low, so they are parted as boxes and not as the library's circles. False if none touched. */
function part(bodies: Body[], frame: Size): boolean {
  let touched = false;
  for (const [index, a] of bodies.entries()) {
    for (const b of bodies.slice(index + 1)) {
      const x = (a.width + b.width) / 2 + air.x - Math.abs(a.x - b.x);
      const y = (a.height + b.height) / 2 + air.y - Math.abs(a.y - b.y);
      if (x <= 0 || y <= 0) continue;
      const [axis, overlap] = x < y ? (['x', x] as const) : (['y', y] as const);
      const push = (a[axis] < b[axis] ? -1 : 1) * (overlap / 2 + 0.1);
      a[axis] += push;
      b[axis] -= push;
      touched = true;
    }
  }
  for (const body of bodies) keepInside(body, frame);
  return touched;
}

/** Turns the drawing so that its length lies along the frame's, and stretches it to fill it. */
function fit(bodies: Body[], { width, height }: Size): void {
  const sum = (of: (body: Body) => number): number => bodies.reduce((total, body) => total + of(body), 0);
  const [cx, cy] = [sum(({ x }) => x) / bodies.length, sum(({ y }) => y) / bodies.length];
  const tilt = sum(({ x, y }) => (x - cx) * (y - cy));
  const angle =
    Math.atan2(
      2 * tilt,
      sum(({ x, y }) => (x - cx) ** 2 - (y - cy) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (const body of bodies) [body.x, body.y] = [body.x * cos + body.y * sin, body.y * cos - body.x * sin];
  for (const [axis, room, edge, most] of [
    ['x', width, 80, 2.6],
    ['y', height, 24, 1.4],
  ] as const) {
    const places = bodies.map((body) => body[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const scale = Math.min(most, (room - 2 * edge) / (high - low || 1));
    for (const body of bodies) body[axis] = room / 2 + (body[axis] - (low + high) / 2) * scale;
  }
}

function spread({ names, threads }: Plan): Body[] {
  const bodies = [...names].map(([key, size]): Body => ({ key, ...size, x: NaN, y: NaN }));
  const links = threads.map(({ from, to, words }) => ({
    source: from,
    target: to,
    length: words ? 130 : 70,
  }));
  const pull = forceLink<Body, (typeof links)[number]>(links).id(({ key }) => key);
  forceSimulation(bodies)
    .force(
      'links',
      pull.distance(({ length }) => length),
    )
    .force('apart', forceManyBody().strength(-450))
    .force('room', forceCollide(42))
    .force('x', forceX().strength(0.06))
    .force('y', forceY().strength(0.1))
    .alphaDecay(0.04)
    .stop()
    .tick(170);
  return bodies;
}

/** Halfway between its ends. Threads that join the same two fan out. */
function wordsOf({ threads }: Plan, names: Map<string, Body>): Body[] {
  const pairs = Map.groupBy(threads, ({ from, to }) => [from, to].sort().join(' '));
  return [...pairs].flatMap(([pair, fan]) => {
    const [a, b] = pair.split(' ').map((address) => names.get(address));
    if (!a || !b) return [];
    const angle = Math.atan2(b.y - a.y, b.x - a.x);
    return fan.flatMap(({ key, words }, index) => {
      if (!words) return [];
      const aside = index - (fan.length - 1) / 2;
      const x = (a.x + b.x) / 2 - Math.sin(angle) * aside * (words.width + air.x);
      return [{ key, ...words, x, y: (a.y + b.y) / 2 + Math.cos(angle) * aside * (words.height + air.y) }];
    });
  });
}

interface Layout {
  /** By address, and by the key of a thread that has words or bends. */
  boxes: Map<string, Box>;
  height: number;
  /** No line runs behind a name. */
  clear: boolean;
}

function layOutIn(plan: Plan, frame: Size): Layout {
  const bodies = spread(plan);
  fit(bodies, frame);
  const names = new Map(bodies.map((body) => [body.key, body]));
  const ties = plan.threads.flatMap(({ key, from, to, words }) => {
    const [a, b] = [names.get(from), names.get(to)];
    return a && b ? [{ key, ends: [a, b] as const, words }] : [];
  });
  untangle(bodies, ties, (name) => keepInside(name, frame), frame);
  bodies.push(...wordsOf(plan, names));
  let rounds = 0;
  while (rounds < 200 && part(bodies, frame)) rounds++;
  const boxes = new Map<string, Box>(bodies.map((body) => [body.key, body]));
  const strands = ties.map(({ key, ends }) => ({ key, ends, through: boxes.get(key) }));
  const clear = bend(strands, [...names.values()], frame);
  for (const { key, through } of strands) if (through) boxes.set(key, through);
  return { boxes, height: frame.height, clear };
}

/** A larger web is seldom clear, and takes too long to try again. */
const mostThreadsRetried = 30;

/** Always the same for one web and one width. */
export function layOut(plan: Plan, width: number): Layout {
  const sizes = [...plan.names.values(), ...plan.threads.flatMap(({ words }) => words ?? [])];
  const covered = sizes.reduce((area, size) => area + (size.width + margin) * (size.height + margin), 0);
  const given = (room: number): Layout =>
    layOutIn(plan, { width, height: Math.round(90 + (covered * room) / width) });
  // In multiples of the area that its words cover.
  let layout = given(3.4);
  if (plan.threads.length > mostThreadsRetried) return layout;
  for (const room of [3.8, 4.2, 4.6, 5]) if (!layout.clear) layout = given(room);
  return layout;
}
