import { existsSync, realpathSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { exportFormats, type ExportFormat, type Scope } from '@shared/files/exports';
import { langs, type Lang } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { realChance } from '@main/campaign/dispatch';
import { sessions } from '@main/campaign/sessions/sessions';
import { allStays } from '@main/campaign/worlds/worlds';
import { campaignExtension } from '@main/storage/campaign-file';
import type { Db } from '@main/storage/db';
import { withFile } from '@main/storage/file-problems';
import { openToRead } from '@main/storage/open-to-read';
import { withSource } from '@main/storage/spool';
import { streamWhole } from '@main/storage/whole-file';
import { openArchive } from '@main/transfer/archive/read-archive';
import { restoreArchive } from '@main/transfer/archive/restore';
import { makeExport } from '@main/transfer/export/make-export';
import type { Progress } from '@main/transfer/job';
import { exportVault } from '@main/transfer/vault/out/export-vault';
import { print, printWhole, systemLang, printNotice } from './output';

interface Options {
  session?: number;
  stay?: number;
  format?: ExportFormat | 'vault';
  players?: true;
  story?: true;
  lang?: Lang;
  out?: string;
}

const formats = [...exportFormats.filter((format) => format !== 'pdf'), 'vault' as const];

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
export function destinationOf(name: string, out: string, source: string): string {
  return withFile(out, () => {
    const path = statSync(out, { throwIfNoEntry: false })?.isDirectory() ? join(out, name) : out;
    const real = existsSync(path) && realpathSync(path);
    if (real && (real === realpathSync(source) || real.endsWith(campaignExtension))) {
      refuse('export.overwrite', { path });
    }
    return path;
  });
}

/** Ctrl+C then cancels as the screen does, which clears the unfinished file away. A second one ends it at once. */
function untilInterrupted(): Progress {
  const state = { interrupted: false };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (state.interrupted = true));
  return async () => {
    await setImmediate();
    if (state.interrupted) refuse('operation.cancelled');
  };
}

async function runExport(given: string, options: Options): Promise<void> {
  const { players = false, story: storyOnly = false, lang = systemLang(), out } = options;
  const extension = extname(out ?? '').replace(/^\.zip$/, '.vault');
  const format = options.format ?? formats.find((known) => extension === `.${known}`) ?? 'md';
  const path = resolve(given);
  const progress = out ? untilInterrupted() : () => Promise.resolve();
  await openToRead(path, async (db) => {
    const scope = withFile(path, () => scopeOf(db, options));
    const reading = { db, now: realChance.now(), progress };
    if (format === 'vault' && scope.kind !== 'campaign') refuse('vault.wholeCampaign');
    const { name, bytes } =
      format === 'vault'
        ? exportVault(reading, { lang, players })
        : await makeExport(reading, { scope, format, lang, players, storyOnly });
    if (!out) return printWhole(bytes);
    const destination = destinationOf(name, resolve(out), path);
    await streamWhole(destination, bytes);
    printNotice(destination);
  });
}

async function runRestore(given: string, into: string): Promise<void> {
  await withSource(resolve(given), async (source) => {
    const progress = untilInterrupted();
    await restoreArchive(await openArchive(source, progress), resolve(into), progress);
  });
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
    .addOption(
      new Option('--format <format>', 'by default the extension of --out (.zip for a vault), or md').choices(
        formats,
      ),
    )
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
