import { basename, join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { explainRow } from '@shared/files/explain-row';
import { importedKinds, sameNameChoices, type RowProblem } from '@shared/files/imports';
import { isPackName } from '@shared/files/packs';
import { conflictChoices } from '@shared/files/vaults';
import { langs, type Lang } from '@shared/language/lang';
import { importText } from '@shared/messages/imports';
import { Refusal } from '@shared/problems';
import { games } from '@shared/rules/games';
import { commit, realChance } from '@main/campaign/dispatch';
import { validate } from '@main/campaign/validate';
import { BackupStore } from '@main/storage/backups/backup-store';
import { openCampaignFile, type CampaignFile } from '@main/storage/campaign-file';
import { withFile } from '@main/storage/file-problems';
import { withSource, type Source } from '@main/storage/spool';
import { Destination } from '@main/transfer/import/destination';
import { portableJson } from '@main/transfer/import/draft';
import { glimpsesOf } from '@main/transfer/import/glimpse';
import { readRoster } from '@main/transfer/import/read-roster';
import { columnsInNotes, importChoices, type ImportChoices } from '@main/transfer/import/reading';
import { importLabel, newCharacter, settle, storePortraits } from '@main/transfer/import/settle';
import type { Importing } from '@main/transfer/vault/in/import-vault';
import { defaultDataFolder } from '@main/workspace/data-folder';
import { holdsNotes, importNotes, type NoteOptions } from './import-notes';
import { print, systemLang, printNotice } from './output';
import { importPack } from './pack';

interface Options extends Partial<ImportChoices>, NoteOptions {
  into?: string;
  lang?: Lang;
  data?: string;
}

function problemsAsJson(problems: RowProblem[], lang: Lang): object[] {
  return problems.map((each) => ({
    row: each.row,
    column: each.column,
    code: each.problem.code,
    message: explainRow(each, lang),
  }));
}

function importing(campaign: CampaignFile, { data = defaultDataFolder() }: Options): Importing {
  const { db, path } = campaign;
  const backups = join(resolve(data), 'backups');
  return {
    db,
    progress: () => Promise.resolve(),
    commit: (label, work) => commit(campaign, realChance, label, work).value,
    backUp() {
      withFile(backups, () => new BackupStore(backups, path, db).keepNow(db, 'import', realChance.now()));
      return Promise.resolve();
    },
  };
}

async function importRoster(
  path: string,
  source: Source,
  campaign: Importing | null,
  options: Options,
  lang: Lang,
): Promise<void> {
  const choices = validate(importChoices, options);
  const into = new Destination(campaign?.db ?? null, lang);
  const reading = await readRoster(source, into, choices, () => Promise.resolve());
  const { drafts, problems, game } = reading;
  const keptInNotes = columnsInNotes(reading);
  const glimpses = options.json ? [] : glimpsesOf(campaign?.db, reading, into, choices);

  if (drafts.length === 0) process.exitCode = 1;
  else if (campaign) {
    await campaign.backUp();
    await storePortraits(campaign, reading, choices.sameName);
    const counts = campaign.commit(importLabel, (context) => {
      context.step.subject = basename(path);
      return settle(context, reading, into, choices);
    });
    printNotice(importText[lang].done(counts));
  }

  if (options.json) {
    const characters = drafts.map((draft) => newCharacter(draft, game, into, choices.kind));
    print(portableJson({ characters, problems: problemsAsJson(problems, lang), keptInNotes }, into));
    return;
  }
  for (const { name, role, figures } of glimpses) {
    const values = figures.map((figure) => `${figure.name[lang]} ${figure.value}`).join(', ');
    print([name, role, values].filter(Boolean).join(' · '));
  }
  for (const problem of problems) printNotice(explainRow(problem, lang));
  if (keptInNotes.length > 0) printNotice(importText[lang].keptInNotes(keptInNotes));
}

async function run(given: string, options: Options): Promise<void> {
  const { lang = systemLang(), into } = options;
  let campaign: CampaignFile | null = null;
  try {
    campaign = into === undefined ? null : openCampaignFile(resolve(into));
    const path = resolve(given);
    const destination = campaign && importing(campaign, options);
    if (isPackName(path)) await importPack(path, destination, options.json ?? false, lang);
    else if (holdsNotes(path, options)) await importNotes(path, destination, options, lang);
    else await withSource(path, (source) => importRoster(path, source, destination, options, lang));
  } catch (error) {
    if (options.json && error instanceof Refusal) {
      const problems = problemsAsJson([{ row: null, column: null, problem: error.problem }], lang);
      print(JSON.stringify({ characters: [], notes: [], problems }));
    }
    throw error;
  } finally {
    campaign?.close();
  }
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description(
      'read characters from a CSV, TSV, xlsx or JSON file, notes from a folder, a zip or a .docx, or a world pack',
    )
    .argument('<source>', 'the file of characters, the notes, or the pack')
    .option('--into <file>', 'the campaign to add them to; without it, only shows what was read')
    .option(
      '--json',
      'print {characters, problems, keptInNotes}, {notes, pictures, problems, remarks, missing, counts} or {world, problems}',
    )
    .addOption(new Option('--game <game>', 'by default, told from the columns').choices(games))
    .addOption(new Option('--kind <kind>', 'for rows that do not say').choices(importedKinds).default('npc'))
    .addOption(
      new Option('--same-name <choice>', 'for names that the campaign has')
        .choices(sameNameChoices)
        .default('skip'),
    )
    .option('--notes', 'read a .md or .txt file as a note, and not as a table of characters')
    .addOption(
      new Option('--edited <choice>', 'for notes that were edited in the campaign too')
        .choices(conflictChoices)
        .default('keep'),
    )
    .option('--sheet <name>', 'the sheet of a workbook to read')
    .option('--add-skills', 'add unknown Sum skills to the campaign’s list')
    .addOption(new Option('--lang <lang>', 'the language of Paravent’s own words').choices(langs))
    .option('--data <folder>', 'where backups are kept')
    .action(run);
}
