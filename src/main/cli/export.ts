import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { exportFormats, type ExportFormat, type Scope } from '@shared/exports';
import { langs, type Lang } from '@shared/lang';
import { refuse } from '@shared/problems';
import { realChance } from '@main/campaign/dispatch';
import { sessions } from '@main/campaign/sessions/sessions';
import { allStays } from '@main/campaign/worlds/worlds';
import type { OutgoingFile } from '@main/host';
import { campaignExtension, createCampaignFile, openCampaignFile } from '@main/storage/campaign-file';
import type { Db } from '@main/storage/db';
import { withFile } from '@main/storage/file-problems';
import { writeWhole } from '@main/storage/whole-file';
import { makeExport } from '@main/transfer/export/make-export';
import { readArchive, restoreArchive } from '@main/transfer/export/restore';
import { print, printWhole, systemLang, tell } from './output';

interface Options {
  session?: number;
  stay?: number;
  format?: ExportFormat;
  players?: true;
  story?: true;
  lang?: Lang;
  out?: string;
}

const formats = exportFormats.filter((format) => format !== 'pdf');

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('A whole number is needed.');
  return Number(text);
}

function scopeOf(db: Db, { session, stay }: Options): Scope {
  if (session !== undefined) {
    const found = sessions.find(db, 'number = ?', session) ?? refuse('session.unknown', { number: session });
    return { kind: 'session', id: found.id };
  }
  if (stay === undefined) return { kind: 'campaign' };
  const found = allStays(db)[stay - 1] ?? refuse('stay.unknown', { number: stay });
  return { kind: 'stay', id: found.id };
}

/** A folder gets the file under its own name. */
function save({ name, bytes }: OutgoingFile, out: string, source: string): void {
  withFile(out, () => {
    const path = statSync(out, { throwIfNoEntry: false })?.isDirectory() ? join(out, name) : out;
    const real = existsSync(path) && realpathSync(path);
    if (real && (real === realpathSync(source) || real.endsWith(campaignExtension))) {
      refuse('export.overwrite', { path });
    }
    writeWhole(path, bytes);
    tell(path);
  });
}

async function runExport(given: string, options: Options): Promise<void> {
  const { players = false, story: storyOnly = false, lang = systemLang(), out } = options;
  const format = options.format ?? formats.find((known) => extname(out ?? '') === `.${known}`) ?? 'md';
  const campaign = openCampaignFile(resolve(given));
  const { db, path } = campaign;
  try {
    const reading = { db, now: realChance.now(), progress: () => Promise.resolve() };
    const scope = withFile(path, () => scopeOf(db, options));
    const file = await makeExport(reading, { scope, format, lang, players, storyOnly });
    if (out) save(file, resolve(out), path);
    else await printWhole([file.bytes]);
  } finally {
    campaign.close();
  }
}

function runRestore(given: string, into: string): void {
  const source = resolve(given);
  if (!existsSync(source)) refuse('file.missing', { path: source });
  const archive = readArchive(withFile(source, () => readFileSync(source, 'utf8')));
  createCampaignFile(resolve(into), (file) => restoreArchive(file, archive));
  print(resolve(into));
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('export a campaign, or one of its sessions or stays')
    .argument('<file>', 'the campaign')
    .addOption(new Option('--session <n>', 'only the session of that number').argParser(wholeNumber))
    .addOption(
      new Option('--stay <n>', 'only that stay; the first is 1').argParser(wholeNumber).conflicts('session'),
    )
    .addOption(new Option('--format <format>', 'by default the extension of --out, or md').choices(formats))
    .option('--players', 'the players’ edition, without anything secret')
    .option('--story', 'the story alone, without the rolls')
    .addOption(new Option('--lang <lang>', 'the language of Paravent’s own words').choices(langs))
    .option('--out <path>', 'a file or a folder; by default, standard output')
    .action(runExport);

  program
    .command('restore')
    .description('make a new campaign file from the JSON export of a whole campaign')
    .argument('<json>', 'the export')
    .argument('<file>', 'where to write the campaign')
    .action(runRestore);
}
