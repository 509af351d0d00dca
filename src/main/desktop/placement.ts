import { readFileSync } from 'node:fs';
import type { Rectangle } from 'electron';
import { z } from 'zod';
import { writeWhole } from '@main/storage/whole-file';

const placement = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
});

type Placement = z.infer<typeof placement>;

function readPlacement(path: string): Placement | undefined {
  try {
    return placement.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return undefined;
  }
}

export function writePlacement(path: string, value: Placement): void {
  writeWhole(path, JSON.stringify(value));
}

function holdsCentre(area: Rectangle, { x, y, width, height }: Rectangle): boolean {
  const [across, down] = [x + width / 2 - area.x, y + height / 2 - area.y];
  return across >= 0 && across < area.width && down >= 0 && down < area.height;
}

function fitInto(area: Rectangle, bounds: Rectangle): Rectangle {
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  const x = Math.min(Math.max(bounds.x, area.x), area.x + area.width - width);
  const y = Math.min(Math.max(bounds.y, area.y), area.y + area.height - height);
  return { x, y, width, height };
}

/** Where the window was last time, unless that screen has been unplugged; else filling the main one. */
export function placementIn(path: string, areas: Rectangle[], mainArea: Rectangle): Placement {
  const last = readPlacement(path);
  const area = last && areas.find((candidate) => holdsCentre(candidate, last.bounds));
  if (area) return { ...last, bounds: fitInto(area, last.bounds) };
  return { bounds: fitInto(mainArea, { ...mainArea, width: 1366, height: 800 }), maximized: true };
}
