import { isArchive } from '@shared/files/exports';
import { contentsOf } from '../archive/snapshot';
import { archiveOf } from '../archive/write-archive';
import type { Cell } from '../csv';
import type { Block } from './chronicle/blocks';
import { blocksOf } from './chronicle/chronicle';
import { pictureSize, pictureUrl, withPictures } from './html/picture-url';
import { discordParts, chronicleFor, writerFor, type ExportRequest, type Reading } from './make-export';
import { rollRows, rollsHeader } from './text/rolls-csv';

/** The start of an export, exactly as it will be written. Discord's is all of it: that is where it is copied. */
export type Preview = { whole: boolean } & (
  | { kind: 'page' | 'text'; text: string }
  | { kind: 'table'; header: string[]; rows: Cell[][] }
  | { kind: 'parts'; parts: string[] }
);

const blocksShown = 300;
const charactersShown = 40_000;
/** In bytes. The pictures past it are left blank. */
const picturesShown = 4 * 2 ** 20;

function archivePreview({ db, now }: Reading): Preview {
  let text = '';
  for (const [piece] of archiveOf(db, contentsOf(db), now)) {
    text += piece;
    if (text.length > charactersShown) break;
  }
  return { kind: 'text', text: text.slice(0, charactersShown), whole: text.length <= charactersShown };
}

export async function previewOf(reading: Reading, request: ExportRequest): Promise<Preview> {
  const { format } = request;
  if (isArchive(request)) return archivePreview(reading);
  if (format === 'discord')
    return { kind: 'parts', parts: await discordParts(reading, request), whole: true };

  const chronicle = chronicleFor(reading, request);
  const found: Block[] = [];
  let weight = 0;
  for (const page of blocksOf(chronicle)) {
    found.push(...page);
    weight += page.reduce((sum, block) => sum + (block.type === 'cast' ? block.people.length : 1), 0);
    if (weight > blocksShown) break;
    await reading.progress(found.length, blocksShown);
  }
  const whole = weight <= blocksShown;
  const blocks = found.slice(0, blocksShown);
  if (format === 'csv') {
    return { kind: 'table', header: rollsHeader(request), rows: rollRows(blocks, request), whole };
  }
  const writer = await writerFor(chronicle, request);
  const body = writer.write(blocks);
  const [before, after] = writer.frame();
  let room = picturesShown;
  const urlOf = (hash: string): string =>
    (room -= pictureSize(reading.db, hash)) < 0 ? 'data:,' : pictureUrl(reading.db, hash);
  const text = [...withPictures(before + body + after, urlOf)].join('');
  if (format === 'html' || format === 'pdf') return { kind: 'page', text, whole: whole && room >= 0 };
  return {
    kind: 'text',
    text: text.slice(0, charactersShown),
    whole: whole && room >= 0 && text.length <= charactersShown,
  };
}
