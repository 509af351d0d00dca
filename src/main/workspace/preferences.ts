import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { tactics } from '@shared/campaign/forecast';
import { game, lang } from '@shared/inputs';
import { blameFile } from '@main/storage/file-problems';
import { ifAllowed, writeWhole } from '@main/storage/whole-file';

export const themes = ['dark', 'light'] as const;

// Each field falls back by itself: a damaged preference must not keep the GM from their campaign.
const preferences = z.object({
  /** Null follows the system. */
  lang: lang.nullable().catch(null),
  theme: z.enum(themes).catch('dark'),
  /** Whether fights show their forecast, and whom the foes attack in it. */
  forecast: z.boolean().catch(true),
  tactics: z.enum(tactics).catch('random'),
  /** Latest first. */
  recent: z.array(z.object({ path: z.string(), name: z.string(), game, openedAt: z.string() })).catch([]),
  /** Opened again at the next start. */
  lastOpen: z.string().nullable().catch(null),
});

export type Preferences = z.infer<typeof preferences>;

/** Whether its name is not enough to tell it from another in the list, as with a copy and its original. */
export function hasNamesake({ recent }: Preferences, name: string): boolean {
  return recent.filter((each) => each.name === name).length > 1;
}

const outdatedName = (path: string): string => `${path}.outdated`;

/** Whether the GM has moved on from `lastOpen`, at a time when that could not be written. */
export function areOutdated(path: string): boolean {
  return !existsSync(path) && existsSync(outdatedName(path));
}

export function readPreferences(path: string): Preferences {
  try {
    return preferences.parse(JSON.parse(readFileSync(areOutdated(path) ? outdatedName(path) : path, 'utf8')));
  } catch {
    return preferences.parse({});
  }
}

export function writePreferences(path: string, value: Preferences): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, JSON.stringify(value, null, 2));
    rmSync(outdatedName(path), { force: true });
  } catch (error) {
    // A rename works even on a full disk.
    if (readPreferences(path).lastOpen !== value.lastOpen)
      ifAllowed(() => renameSync(path, outdatedName(path)));
    throw blameFile(path, error);
  }
}
