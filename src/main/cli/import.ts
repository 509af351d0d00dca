import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { explainRow, importedKinds, sameNameChoices, type RowProblem } from '@shared/files/imports';
import { langs, type Lang } from '@shared/language/lang';
import { importText } from '@shared/messages/imports';
import { refuse, Refusal } from '@shared/problems';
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
import { defaultDataFolder } from '@main/workspace/data-folder';
import { print, systemLang, printNotice } from './output';

interface Options extends Partial<ImportChoices> {
  into?: string;
  json?: true;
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

async function importRoster(
  path: string,
  source: Source,
  campaign: CampaignFile | null,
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
    const backups = join(resolve(options.data ?? defaultDataFolder()), 'backups');
    withFile(backups, () =>
      new BackupStore(backups, campaign.path, campaign.db).keepNow(campaign.db, 'import', realChance.now()),
    );
    await storePortraits(
      { db: campaign.db, commit: (label, work) => commit(campaign, realChance, label, work).value },
      reading,
      choices.sameName,
    );
    const { value: counts } = commit(campaign, realChance, importLabel, (context) => {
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
    if (existsSync(path) && statSync(path).isDirectory()) refuse('import.unreadable');
    await withSource(path, (source) => importRoster(path, source, campaign, options, lang));
  } catch (error) {
    if (options.json && error instanceof Refusal) {
      const problems = problemsAsJson([{ row: null, column: null, problem: error.problem }], lang);
      print(JSON.stringify({ characters: [], problems }));
    }
    throw error;
  } finally {
    campaign?.close();
  }
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('read characters from a CSV, TSV, xlsx or JSON file')
    .argument('<roster>', 'the file of characters')
    .option('--into <file>', 'the campaign to add them to; without it, only shows what was read')
    .option('--json', 'print {characters, problems, keptInNotes}')
    .addOption(new Option('--game <game>', 'by default, told from the columns').choices(games))
    .addOption(new Option('--kind <kind>', 'for rows that do not say').choices(importedKinds).default('npc'))
    .addOption(
      new Option('--same-name <choice>', 'for names that the campaign has')
        .choices(sameNameChoices)
        .default('skip'),
    )
    .option('--sheet <name>', 'the sheet of a workbook to read')
    .option('--add-skills', 'add unknown Sum skills to the campaign’s list')
    .addOption(new Option('--lang <lang>', 'the language of Paravent’s own words').choices(langs))
    .option('--data <folder>', 'where backups are kept')
    .action(run);
}
