export const packExtension = '.paravent-world';

export const packLimits = {
  /** Of the file, and of what it unzips to. */
  megabytes: 200,
  /** An import is one undo step, which holds all its text. */
  textMegabytes: 30,
  /** Of each kind of thing. */
  things: 5000,
};

export function isPackName(name: string): boolean {
  // A browser or a mail server may have taken it for the zip that it is.
  return /\.paravent-world(\.zip)?$/i.test(name);
}

export const countedInPack = [
  'places',
  'factions',
  'notes',
  'npcs',
  'templates',
  'pictures',
  'pins',
  'skills',
  'fights',
  'tasks',
  'clocks',
  'relations',
] as const;

export type PackCounts = Record<(typeof countedInPack)[number], number>;
