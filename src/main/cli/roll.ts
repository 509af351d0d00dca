import { createInterface } from 'node:readline';
import { Option, type Command } from 'commander';
import { joined } from '@shared/journal/description';
import { langs, type Lang } from '@shared/language/lang';
import { wordOdds, wordOutcome } from '@shared/messages/rolls';
import { attempt, refuse } from '@shared/problems';
import type { Outcome } from '@shared/rules/rolls';
import { realChance } from '@main/campaign/dispatch';
import { defaultRules } from '@main/rules/defaults';
import { readWithPurpose } from '@main/rules/line/purpose';
import { readRollLine, type RollLine } from '@main/rules/line/read-line';
import { lineOdds, rollLine } from '@main/rules/line/run-line';
import { splitLine } from '@main/rules/line/tokens';
import { print, printRefusal, systemLang } from './output';

interface Answer {
  json: object;
  text: string;
}

/** Scripts rely on these fields: add to them, but never rename one. */
function fieldsOf(outcome: Outcome): object {
  switch (outcome.kind) {
    case 'sigil': {
      const { kind, target, roll, success, crucial, faces } = outcome;
      return { kind, target, roll, success, crucial, faces };
    }
    case 'sum': {
      const { kind, target, roll, success, steps, exceptional, critical, faces } = outcome;
      return { kind, target, roll, success, steps, exceptional, critical, faces };
    }
    case 'pool': {
      const { kind, pool, against, success } = outcome;
      const opposed = against && { against: against.successes, success, againstFaces: against.faces };
      return { kind, successes: pool.successes, faces: pool.faces, ...opposed };
    }
    case 'plain':
      return { kind: outcome.kind, total: outcome.total, totals: outcome.totals, faces: outcome.faces };
  }
}

function read(typed: string): { line: RollLine; dice: string | undefined; purpose: string } {
  const { asked, dice, purpose: marked } = splitLine(typed);
  const { line, purpose } = readWithPurpose(asked, (roll) => readRollLine(roll, defaultRules));
  return { line, dice, purpose: joined([purpose, marked]) };
}

function answerRoll(typed: string, lang: Lang): Answer {
  const { line, dice, purpose } = read(typed);
  const outcome = rollLine(line, dice, realChance.die, defaultRules);
  const { figure, verdict, working } = wordOutcome(outcome, lang);
  return {
    json: { ...fieldsOf(outcome), purpose: purpose || undefined },
    text: joined([figure, verdict, working, purpose]),
  };
}

function answerOdds(typed: string, lang: Lang): Answer {
  const { line, dice } = read(typed);
  if (dice !== undefined) refuse('line.oddsWithDice');
  const odds = lineOdds(line, defaultRules);
  return { json: odds, text: joined(wordOdds(odds, lang).map((words) => words.join(' '))) };
}

async function* linesOf(words: string[]): AsyncGenerator<string> {
  if (words.length > 0) yield words.join(' ');
  else for await (const line of createInterface(process.stdin)) if (line.trim()) yield line;
}

export function addRollCommands(program: Command): void {
  const commands = [
    ['roll', 'roll a line, such as "sigil 55+20 adv" or "sum 45 moyen = 38"', answerRoll],
    ['odds', 'give the exact odds of a line, such as "pool 6 vs 4"', answerOdds],
  ] as const;
  for (const [name, description, answer] of commands) {
    program
      .command(name)
      .description(description)
      .argument('[line...]', 'without it, each line of standard input')
      .option('--json', 'print one JSON object per line')
      .addOption(new Option('--lang <lang>', 'the language of the answer').choices(langs))
      // `-30` and `-1d4` are part of the line.
      .allowUnknownOption()
      .action(async (words: string[], { json, lang = systemLang() }: { json?: true; lang?: Lang }) => {
        for await (const line of linesOf(words)) {
          const result = attempt(() => answer(line, lang));
          if (result.ok) print(json ? JSON.stringify(result.value.json) : result.value.text);
          else printRefusal(result.problem, lang, json);
        }
      });
  }
}
