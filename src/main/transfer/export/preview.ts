import { isArchive } from '@shared/exports';
import type { Cell } from '../csv';
import { archiveOf } from './archive';
import type { Block } from './blocks';
import { chronicleOf } from './chronicle';
import { discordParts, tellingFor, writerFor, type ExportRequest, type Reading } from './make-export';
import { rollRows, rollsHeader } from './rolls-csv';

/** The start of an export, exactly as it will be written. Discord's is all of it: that is where it is copied. */
export type Preview = { whole: boolean } & (
  | { kind: 'page' | 'text'; text: string }
  | { kind: 'table'; header: string[]; rows: Cell[][] }
  | { kind: 'parts'; parts: string[] }
);

const blocksShown = 300;
const charactersShown = 40_000;

function archivePreview({ db, now }: Reading): Preview {
  let text = '';
  for (const [piece] of archiveOf(db, now)) {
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

  const telling = tellingFor(reading, request);
  const found: Block[] = [];
  for (const page of chronicleOf(telling)) {
    found.push(...page);
    if (found.length > blocksShown) break;
    await reading.progress(found.length, blocksShown);
  }
  const whole = found.length <= blocksShown;
  const blocks = found.slice(0, blocksShown);
  if (format === 'csv') {
    return { kind: 'table', header: rollsHeader(request), rows: rollRows(blocks, request), whole };
  }
  const writer = await writerFor(telling, request);
  const body = writer.write(blocks);
  const [before, after] = writer.frame();
  const text = before + body + after;
  if (format === 'html' || format === 'pdf') return { kind: 'page', text, whole };
  return {
    kind: 'text',
    text: text.slice(0, charactersShown),
    whole: whole && text.length <= charactersShown,
  };
}
