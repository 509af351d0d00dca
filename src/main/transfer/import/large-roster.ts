import { importLimits, rosterFormat } from '@shared/files/imports';
import { refuse } from '@shared/problems';
import type { Source } from '@main/storage/spool';
import type { Progress } from '../job';
import { jsonParts } from '../json-stream';
import type { Destination } from './destination';
import { isRecord } from './draft';
import { addRead, type Reading } from './reading';
import { readCharacter } from './roster-json';

/** Each with their rank, from 1. */
async function* charactersIn(
  source: Source,
  progress: Progress,
): AsyncGenerator<[rank: number, character: unknown]> {
  const parts = jsonParts(source, ['$.version', '$.characters.*'], {
    onChunk: (done) => progress(done, source.size),
    onFault: (cause) => refuse('import.badJson', { cause }),
  });
  for await (const { path, value } of parts) {
    if (path[0] === 'characters') yield [Number(path[1]) + 1, value];
    else if (Number(value) > rosterFormat.version) refuse('import.newer');
  }
}

/** A roster of Paravent's own, which its portraits can make any size. They stay in the file until they are stored. */
export async function readLargeRoster(
  source: Source,
  into: Destination,
  progress: Progress,
): Promise<Reading> {
  const reading: Reading = { game: into.game, drafts: [], problems: [] };
  const portrayed = new Set<number>();
  const { besidePortraitsMegabytes: limit, rosterCharacters } = importLimits;
  let length = 0;
  for await (const [rank, character] of charactersIn(source, progress)) {
    const row = readCharacter(character, rank, into);
    if (row.portrait) portrayed.add(rank);
    row.portrait = undefined;
    addRead(reading, row);
    length += JSON.stringify(isRecord(character) ? { ...character, portrait: null } : character).length;
    if (length > limit * 2 ** 20) refuse('import.tooMuchText', { limit });
    if (!(rank <= rosterCharacters)) refuse('import.tooManyRows', { limit: rosterCharacters });
  }
  if (reading.drafts.length === 0) refuse('import.noCharacters');
  async function* portraits(): AsyncGenerator<[row: number, base64: string]> {
    for await (const [rank, character] of charactersIn(source, progress)) {
      if (portrayed.has(rank)) yield [rank, (character as { portrait: string }).portrait];
    }
  }
  return { ...reading, portraits };
}
