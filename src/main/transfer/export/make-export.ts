import { isArchive, mostPrintedMegabytes, type Edition, type ExportFormat } from '@shared/files/exports';
import { refuse } from '@shared/problems';
import { theCampaign } from '@main/campaign/worlds/campaign';
import type { OutgoingFile, Paper } from '@main/host';
import type { Chunks } from '@main/storage/spool';
import { archiveChunks } from '../archive/write-archive';
import { cutToBytes, fileNameOf } from '../file-name';
import type { JobContext } from '../job';
import type { Block, Writer } from './chronicle/blocks';
import { blocksOf } from './chronicle/chronicle';
import { outlineChronicle, countEntries, type Chronicle } from './chronicle/outline';
import { markedPictures, pictureSize, pictureUrl, withPictures } from './html/picture-url';
import { jsonWriter } from './text/json';
import { markdownWriter } from './text/markdown';
import { csvWriter } from './text/rolls-csv';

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

export function chronicleFor(reading: Reading, request: ExportRequest): Chronicle {
  const { format } = request;
  const storyOnly = request.storyOnly && format !== 'csv';
  return outlineChronicle(reading, { ...request, storyOnly }, format === 'csv' || format === 'json');
}

/** Its parts are kept short, so that a long one cannot push the edition out of a file name. */
function titleOf({ db, t, scope, players, chapters, sessions }: Chronicle): string {
  const [session] = sessions;
  const part = {
    campaign: '',
    stay: `${t.stay(chapters[0].number)}, ${chapters[0].world.name}`,
    session: session ? t.session(session.number) : '',
  }[scope.kind];
  const short = (text: string): string => cutToBytes(text, 55);
  return [short(theCampaign(db).name), short(part), !players && t.gmEdition].filter(Boolean).join(' - ');
}

export async function writerFor(chronicle: Chronicle, { format, paper }: ExportRequest): Promise<Writer> {
  if (format === 'csv') return csvWriter(chronicle);
  if (format === 'json') return jsonWriter(chronicle);
  if (format === 'md') return markdownWriter(chronicle.lang);
  // Its fonts are heavy, and most runs of Paravent never need them.
  const { htmlWriter } = await import('./html/html');
  return htmlWriter(chronicle, titleOf(chronicle), format === 'pdf' ? paper : undefined);
}

async function readChronicle(
  { progress }: Reading,
  chronicle: Chronicle,
  take: (blocks: Block[]) => void,
): Promise<void> {
  const total = countEntries(chronicle);
  for (const blocks of blocksOf(chronicle)) {
    take(blocks);
    await progress(chronicle.entriesRead, total);
  }
}

export async function discordParts(reading: Reading, edition: Edition): Promise<string[]> {
  const { DiscordParts } = await import('./text/discord');
  const parts = new DiscordParts(edition.lang);
  await readChronicle(reading, outlineChronicle(reading, edition), (blocks) => parts.add(blocks));
  return parts.finish();
}

/** The chronicle's text, in which pictures are only marked. */
async function pagesOf(reading: Reading, chronicle: Chronicle, request: ExportRequest): Promise<string[]> {
  if (request.format === 'discord') {
    const parts = await discordParts(reading, request);
    return parts.map((part, index) => `──── ${index + 1}/${parts.length} ────\n${part}\n\n`);
  }
  const writer = await writerFor(chronicle, request);
  const pages: string[] = [];
  await readChronicle(reading, chronicle, (blocks) => pages.push(writer.write(blocks)));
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

async function chunksOf(reading: Reading, chronicle: Chronicle, request: ExportRequest): Promise<Chunks> {
  if (isArchive(request)) return archiveChunks(reading);
  const pages = await pagesOf(reading, chronicle, request);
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
  const chronicle = chronicleFor(reading, request);
  const title = titleOf(chronicle) + (format === 'csv' ? ` - ${chronicle.t.rolls}` : '');
  return {
    name: fileNameOf(title, format === 'discord' ? '.txt' : `.${format}`),
    mime: `${mimes[format]}; charset=utf-8`,
    bytes: await chunksOf(reading, chronicle, request),
  };
}
