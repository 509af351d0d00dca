interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** By its centre. */
export type Box = Point & Size;

type Line = readonly [Point, Point];

/** Its sign tells on which side of the line a point is. */
function sideOf(line: Line, { x, y }: Point): number {
  return (line[1].x - line[0].x) * (y - line[0].y) - (line[1].y - line[0].y) * (x - line[0].x);
}

/** Two lines that only share an end do not. */
export function crosses(first: Line, second: Line): boolean {
  return (
    sideOf(first, second[0]) * sideOf(first, second[1]) < 0 &&
    sideOf(second, first[0]) * sideOf(second, first[1]) < 0
  );
}

/** Or grazes it. */
export function runsThrough(line: Line, box: Box): boolean {
  const a = line[0];
  const b = line[1];
  const dx = Math.abs(a.x - b.x);
  const dy = Math.abs(a.y - b.y);
  const width = box.width + 10;
  const height = box.height + 10;
  return (
    Math.abs(a.x + b.x - 2 * box.x) < dx + width &&
    Math.abs(a.y + b.y - 2 * box.y) < dy + height &&
    2 * Math.abs(sideOf(line, box)) < dx * height + dy * width
  );
}

/** Just outside a box, on the way to a point. */
function edgeToward(box: Box, { x, y }: Point): Point {
  const [dx, dy] = [x - box.x, y - box.y];
  const share = Math.min(1, (box.width / 2 + 3) / Math.abs(dx), (box.height / 2 + 3) / Math.abs(dy));
  return { x: box.x + dx * share, y: box.y + dy * share };
}

/** From one name to another, through a third box if there is one: its start, its control point and its end. */
function curveOf(from: Box, to: Box, through?: Point): [Point, Point, Point] {
  const [start, end] = [edgeToward(from, through ?? to), edgeToward(to, through ?? from)];
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  const { x, y } = through ?? middle;
  // A quadratic curve passes halfway between its chord and its control point.
  return [start, { x: 2 * x - middle.x, y: 2 * y - middle.y }, end];
}

export function pathOf(from: Box, to: Box, through?: Point): string {
  const [start, control, end] = curveOf(from, to, through);
  return `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
}

/** The same path, as a few straight lines. */
export function stretchesOf(from: Box, to: Box, through?: Point): Line[] {
  const [start, control, end] = curveOf(from, to, through);
  const count = 8;
  function at(share: number): Point {
    const along = (axis: keyof Point): number =>
      (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * control[axis] + share ** 2 * end[axis];
    return { x: along('x'), y: along('y') };
  }
  return Array.from({ length: count }, (_, index) => [at(index / count), at((index + 1) / count)]);
}

const directions: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key leads: to the nearest on that side, and straight ahead rather than askew. */
export function nextToward<Item extends { box: Point }>(
  key: string,
  from: Point,
  others: Item[],
): Item | undefined {
  const [x, y] = directions[key] ?? [0, 0];
  return others
    .map((item) => {
      const [dx, dy] = [item.box.x - from.x, item.box.y - from.y];
      const ahead = dx * x + dy * y;
      return { item, ahead, cost: ahead + 2 * Math.abs(dx * y - dy * x) };
    })
    .filter(({ ahead }) => ahead > 0)
    .sort((a, b) => a.cost - b.cost)[0]?.item;
}
