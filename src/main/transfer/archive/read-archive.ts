import { z } from 'zod';
import { name, rowId } from '@shared/inputs';
import { refuse } from '@shared/problems';
import { migrations } from '@main/storage/migrations';
import { startOf, type Source } from '@main/storage/spool';
import type { Progress } from '../job';
import { jsonParts, type JsonPart } from '../json-stream';
import { archiveFormat } from './format';

/** An archive of which only the start has been read. */
export interface Archive {
  source: Source;
  /** The format of the campaign file that it was made from. */
  version: number;
  /** The campaign's. */
  name: string;
}

const paths = ['format', 'version', 'tables', 'tables.*', 'tables.*.*', 'lastIds', 'pictures', 'pictures.*'];

export function damaged(where: string): never {
  return refuse('archive.damaged', { where: where.slice(0, 200) });
}

/** Row by row, and picture by picture. */
export async function* partsOf(
  source: Source,
  onChunk: (done: number) => Promise<void>,
): AsyncGenerator<JsonPart> {
  const looksOurs = (await startOf(source, 100)).includes(archiveFormat);
  const onFault = (): never => refuse(looksOurs ? 'archive.cut' : 'archive.foreign');
  yield* jsonParts(
    source,
    paths.map((path) => `$.${path}`),
    { onChunk, onFault },
  );
}

/** Paravent writes all of this first. Only an archive whose keys a tool has sorted is read to its end. */
export async function openArchive(source: Source, progress: Progress): Promise<Archive> {
  let format: unknown, version: number | undefined, campaign: unknown;
  for await (const { path, value } of partsOf(source, () => progress(0, 1))) {
    const place = path.join('.');
    if (place === 'format') format = value;
    if (place === 'version') version = rowId.safeParse(value).data;
    if (place === 'tables.campaign.0') campaign = value;
    if (format === 'paravent-chronicle') refuse('archive.partial');
    if (format !== undefined && format !== archiveFormat) refuse('archive.foreign');
    if (format === undefined || version === undefined) continue;
    if (version > migrations.length) refuse('archive.newer');
    if (campaign === undefined) continue;
    const named = z.object({ name }).safeParse(campaign).data ?? damaged('tables.campaign.0.name');
    return { source, version, name: named.name };
  }
  return format && version ? damaged('tables.campaign') : refuse('archive.foreign');
}
