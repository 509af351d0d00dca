import { isArchive, type Edition, type ExportFormat } from '@shared/exports';
import { theCampaign } from '@main/campaign/worlds/campaign';
import type { OutgoingFile, Paper } from '@main/host';
import { cutToBytes, fileNameOf } from '../file-name';
import type { JobContext } from '../job';
import { archiveOf, countRows, snapshotOf } from './archive';
import type { Block, Writer } from './blocks';
import { chronicleOf } from './chronicle';
import { jsonWriter } from './json';
import { markdownWriter } from './markdown';
import { beginTelling, countEntries, type Telling } from './outline';
import { csvWriter } from './rolls-csv';

/** All that an export needs of a job, and that the command line can give too. */
export type Reading = Pick<JobContext, 'db' | 'now' | 'progress'>;

export interface ExportRequest extends Edition {
  format: ExportFormat;
  paper?: Paper;
}

const mimes: Record<ExportFormat, string> = {
  html: 'text/html',
  pdf: 'text/html',
  md: 'text/markdown',
  discord: 'text/plain',
  csv: 'text/csv',
  json: 'application/json',
};

export function tellingFor(reading: Reading, request: ExportRequest): Telling {
  const { format } = request;
  const storyOnly = request.storyOnly && format !== 'csv';
  return beginTelling(reading, { ...request, storyOnly }, format === 'csv' || format === 'json');
}

/** Its parts are kept short, so that a long one cannot push the edition out of a file name. */
function titleOf({ db, t, scope, players, chapters, sessions }: Telling): string {
  const [session] = sessions;
  const part = {
    campaign: '',
    stay: `${t.stay(chapters[0].number)}, ${chapters[0].world.name}`,
    session: session ? t.session(session.number) : '',
  }[scope.kind];
  const short = (text: string): string => cutToBytes(text, 55);
  return [short(theCampaign(db).name), short(part), !players && t.gmEdition].filter(Boolean).join(' - ');
}

export async function writerFor(telling: Telling, { format, paper }: ExportRequest): Promise<Writer> {
  if (format === 'csv') return csvWriter(telling);
  if (format === 'json') return jsonWriter(telling);
  if (format === 'md') return markdownWriter(telling.lang);
  // Its fonts are heavy, and most runs of Paravent never need them.
  const { htmlWriter } = await import('./html');
  return htmlWriter(telling, titleOf(telling), format === 'pdf' ? paper : undefined);
}

async function readChronicle(
  { progress }: Reading,
  telling: Telling,
  take: (blocks: Block[]) => void,
): Promise<void> {
  const total = countEntries(telling);
  for (const blocks of chronicleOf(telling)) {
    take(blocks);
    await progress(telling.entriesRead, total);
  }
}

export async function discordParts(reading: Reading, edition: Edition): Promise<string[]> {
  const { DiscordParts } = await import('./discord');
  const parts = new DiscordParts(edition.lang);
  await readChronicle(reading, beginTelling(reading, edition), (blocks) => parts.add(blocks));
  return parts.finish();
}

async function archiveChunks({ db, now, progress }: Reading): Promise<Buffer[]> {
  const snapshot = snapshotOf(db);
  try {
    const chunks: Buffer[] = [];
    const total = countRows(snapshot);
    let done = 0;
    for (const [text, rows] of archiveOf(snapshot, now)) {
      chunks.push(Buffer.from(text));
      await progress((done += rows), total);
    }
    return chunks;
  } finally {
    snapshot.connection.close();
  }
}

async function chunksOf(reading: Reading, telling: Telling, request: ExportRequest): Promise<Buffer[]> {
  if (isArchive(request)) return archiveChunks(reading);
  if (request.format === 'discord') {
    const parts = await discordParts(reading, request);
    return parts.map((part, index) => Buffer.from(`──── ${index + 1}/${parts.length} ────\n${part}\n\n`));
  }
  const writer = await writerFor(telling, request);
  const chunks: Buffer[] = [];
  await readChronicle(reading, telling, (blocks) => chunks.push(Buffer.from(writer.write(blocks))));
  const [before, after] = writer.frame();
  return [Buffer.from(before), ...chunks, Buffer.from(after)];
}

/** The whole file. For a PDF, that is the page to print. */
export async function makeExport(reading: Reading, request: ExportRequest): Promise<OutgoingFile> {
  const { format } = request;
  const telling = tellingFor(reading, request);
  const title = titleOf(telling) + (format === 'csv' ? ` - ${telling.t.rolls}` : '');
  return {
    name: fileNameOf(title, format === 'discord' ? '.txt' : `.${format}`),
    mime: `${mimes[format]}; charset=utf-8`,
    bytes: Buffer.concat(await chunksOf(reading, telling, request)),
  };
}
