import { isArchive, mostPrintedMegabytes, type Edition, type ExportFormat } from '@shared/exports';
import { refuse } from '@shared/problems';
import { theCampaign } from '@main/campaign/worlds/campaign';
import type { OutgoingFile, Paper } from '@main/host';
import type { Chunks } from '@main/storage/spool';
import { archiveChunks } from '../archive/write-archive';
import { cutToBytes, fileNameOf } from '../file-name';
import type { JobContext } from '../job';
import type { Block, Writer } from './blocks';
import { chronicleOf } from './chronicle';
import { jsonWriter } from './json';
import { markdownWriter } from './markdown';
import { beginTelling, countEntries, type Telling } from './outline';
import { markedPictures, pictureSize, pictureUrl, withPictures } from './picture-url';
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

/** The chronicle's text, in which pictures are only marked. */
async function pagesOf(reading: Reading, telling: Telling, request: ExportRequest): Promise<string[]> {
  if (request.format === 'discord') {
    const parts = await discordParts(reading, request);
    return parts.map((part, index) => `──── ${index + 1}/${parts.length} ────\n${part}\n\n`);
  }
  const writer = await writerFor(telling, request);
  const pages: string[] = [];
  await readChronicle(reading, telling, (blocks) => pages.push(writer.write(blocks)));
  const [before, after] = writer.frame();
  return [before, ...pages, after];
}

async function* illustrated({ db, progress }: Reading, pages: string[], pictures: number): Chunks {
  let done = 0;
  function urlOf(hash: string): string {
    done++;
    return pictureUrl(db, hash);
  }
  for (const page of pages) {
    for (const piece of withPictures(page, urlOf)) {
      yield piece;
      await progress(done + 1, pictures + 1);
    }
  }
}

async function chunksOf(reading: Reading, telling: Telling, request: ExportRequest): Promise<Chunks> {
  if (isArchive(request)) return archiveChunks(reading);
  const pages = await pagesOf(reading, telling, request);
  const pictures = pages.flatMap(markedPictures);
  if (request.format === 'pdf') {
    const size = pictures.reduce((sum, hash) => sum + pictureSize(reading.db, hash), 0);
    if (size > mostPrintedMegabytes * 2 ** 20)
      refuse('export.tooBigToPrint', { limit: mostPrintedMegabytes });
  }
  return illustrated(reading, pages, pictures.length);
}

/** A file whose pictures are read as it is written out. For a PDF, that is the page to print. */
export async function makeExport(
  reading: Reading,
  request: ExportRequest,
): Promise<OutgoingFile & { bytes: Chunks }> {
  const { format } = request;
  const telling = tellingFor(reading, request);
  const title = titleOf(telling) + (format === 'csv' ? ` - ${telling.t.rolls}` : '');
  return {
    name: fileNameOf(title, format === 'discord' ? '.txt' : `.${format}`),
    mime: `${mimes[format]}; charset=utf-8`,
    bytes: await chunksOf(reading, telling, request),
  };
}
