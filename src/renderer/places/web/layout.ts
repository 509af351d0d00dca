import {
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';

/** By its centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Size = Pick<Box, 'width' | 'height'>;
type Body = Box & SimulationNodeDatum & { key: string };

export interface Plan {
  names: Map<string, Size>;
  /** A thread's words are laid out like a name, between its ends, so that nothing covers them. */
  threads: { key: string; from: string; to: string; words: Size | null }[];
}

const margin = 7;

/** Between two names, room for a line to be seen. */
const air = { x: 26, y: 16 };

function keepInside(body: Body, { width, height }: Size): void {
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
    ['x', width, 90, 2.6],
    ['y', height, 24, 1.4],
  ] as const) {
    const places = bodies.map((body) => body[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const scale = Math.min(most, (room - 2 * edge) / (high - low || 1));
    for (const body of bodies) body[axis] = room / 2 + (body[axis] - (low + high) / 2) * scale;
  }
}

/** The same plan always gives the same drawing. Its boxes are by address, and by the key of a thread. */
export function layOut({ names, threads }: Plan, width: number): { boxes: Map<string, Box>; height: number } {
  const sizes = [...names, ...threads.flatMap(({ key, words }) => (words ? [[key, words] as const] : []))];
  // The simulation gives its first place to whatever has none.
  const bodies = sizes.map(([key, size]): Body => ({ key, ...size, x: NaN, y: NaN }));
  const links = threads.flatMap(({ key, from, to, words }) =>
    words
      ? [from, to].map((source) => ({ source, target: key, length: 55 }))
      : [{ source: from, target: to, length: 75 }],
  );
  forceSimulation(bodies)
    .force(
      'links',
      forceLink<Body, (typeof links)[number]>(links)
        .id(({ key }) => key)
        .distance(({ length }) => length)
        .strength(0.7),
    )
    .force(
      'apart',
      forceManyBody<Body>().strength(({ key }) => (names.has(key) ? -420 : -120)),
    )
    .force('x', forceX().strength(0.05))
    .force('y', forceY().strength(0.09))
    .stop()
    .tick(300);
  const covered = bodies.reduce((area, body) => area + (body.width + margin) * (body.height + margin), 0);
  const frame = { width, height: Math.round(Math.max(130, 90 + (covered * 4.6) / width)) };
  fit(bodies, frame);
  for (let tries = 0; tries < 400 && part(bodies, frame); tries++);
  return { boxes: new Map(bodies.map((body) => [body.key, body])), height: frame.height };
}
