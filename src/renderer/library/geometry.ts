import type { Framing, Point } from '@shared/campaign/pictures';

/** Rounded, so that a whole picture is not a hair short of it. */
function share(value: number): number {
  return Math.round(Math.min(1, Math.max(0, value)) * 10_000) / 10_000;
}

/** A point of the picture, some pixels further. It stops at the edge. */
export function movedBy(from: Point, by: Point, sheet: DOMRect): Point {
  return { x: share(from.x + by.x / sheet.width), y: share(from.y + by.y / sheet.height) };
}

/** The point of the picture that is at this place on screen. */
export function pointAt({ x, y }: Point, sheet: DOMRect): Point {
  return movedBy({ x: 0, y: 0 }, { x: x - sheet.x, y: y - sheet.y }, sheet);
}

/** What is seen of the picture through a port. Null when it is all outside. */
export function framingOf(sheet: DOMRect, port: DOMRect): Framing | null {
  const [from, to] = [pointAt(port, sheet), pointAt({ x: port.right, y: port.bottom }, sheet)];
  const [width, height] = [share(to.x - from.x), share(to.y - from.y)];
  return Math.min(width, height) >= 0.001 ? { ...from, width, height } : null;
}

/** Null for a key that is no arrow. */
export function directionOf(key: string, length: number): Point | null {
  const x = { ArrowLeft: -length, ArrowRight: length }[key] ?? 0;
  const y = { ArrowUp: -length, ArrowDown: length }[key] ?? 0;
  return x || y ? { x, y } : null;
}
