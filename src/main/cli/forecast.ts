import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { defaultSampling, mostRuns, tactics } from '@shared/campaign/forecast';
import { joined } from '@shared/journal/description';
import { langs, type Lang } from '@shared/language/lang';
import {
  forecastWords,
  minutesAtTable,
  sampledPercent,
  wordFigures,
  wordMinutes,
  wordPremises,
  wordSampling,
  wordTactics,
} from '@shared/messages/forecast';
import { Refusal } from '@shared/problems';
import { paceOf } from '@main/campaign/forecast/pace';
import { fightNamed, fightWithId, positionOf } from '@main/campaign/forecast/position';
import type { Sampling } from '@main/rules/forecast/forecast';
import { premisesOf } from '@main/rules/forecast/premises';
import type { Db } from '@main/storage/db';
import { openToRead } from '@main/storage/open-to-read';
import { Forecaster } from '@main/workspace/forecast/forecaster';
import { print, printRefusal, systemLang } from './output';

interface Options extends Sampling {
  fight?: string;
  party?: true;
  json?: true;
  lang: Lang;
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`A whole number from ${least} to ${most} is needed.`);
  };
}

async function printForecast(
  db: Db,
  { fight: name, party, json, lang, ...sampling }: Options,
): Promise<void> {
  const fight = name === undefined ? fightWithId(db) : fightNamed(db, name);
  const position = positionOf(db, fight, party);
  const premises = premisesOf(position);
  const pace = paceOf(db, fight.game);
  const forecast = await new Forecaster().ask({ position, sampling });
  const minutes = pace && minutesAtTable(forecast, premises, pace.seconds);
  // Scripts rely on these fields: add to them, but never rename one.
  if (json) {
    print(JSON.stringify({ fight: fight.name, round: fight.round, ...sampling, ...forecast, minutes }));
    return;
  }

  const t = forecastWords[lang];
  const risks = forecast.risks.map((risk) => `${risk.name} ${sampledPercent(risk.chance, lang)}`);
  const lines = [
    fight.name,
    joined([
      t.words[forecast.word],
      ...wordFigures(forecast, premises, lang),
      minutes !== null && wordMinutes(minutes, lang),
    ]),
    joined([t.mostAtRisk, ...risks]),
    wordPremises(premises, lang),
    wordSampling(forecast, lang),
    wordTactics(fight.game, sampling.tactics, lang),
  ];
  print(lines.filter(Boolean).join('\n'));
}

async function runForecast(
  path: string,
  { lang = systemLang(), ...options }: Omit<Options, 'lang'> & { lang?: Lang },
): Promise<void> {
  try {
    await openToRead(resolve(path), (db) => printForecast(db, { ...options, lang }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    printRefusal(error.problem, lang, options.json);
  }
}

export function addForecastCommand(program: Command): void {
  program
    .command('forecast')
    .description('play a fight many times, and say how dangerous and how long it is')
    .argument('<file>', 'the campaign')
    .option('--fight <name>', 'by default, the fight on the Table')
    .option('--party', 'count in the party that would join it as it starts, as its card does')
    .option('--runs <n>', 'how many times', wholeNumber(1, mostRuns), defaultSampling.runs)
    .option(
      '--seed <n>',
      'the same seed gives the same figures',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      defaultSampling.seed,
    )
    .addOption(new Option('--tactics <tactics>', 'whom the foes attack').choices(tactics).default('random'))
    .option('--json', 'print one JSON object')
    .addOption(new Option('--lang <lang>', 'the language of the answer').choices(langs))
    .action(runForecast);
}
