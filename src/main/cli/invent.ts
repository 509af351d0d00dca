import { randomInt } from 'node:crypto';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { langs, type Lang } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { games, type Game } from '@shared/rules/games';
import { gameTraits } from '@shared/rules/traits';
import { printedWorld } from '@main/campaign/invention/printing';
import { surprise } from '@main/campaign/invention/surprise';
import { builtInIds, isKitFront } from '@main/campaign/kits/built-in';
import { builtInGenres, kitsNamed, ownGenre } from '@main/campaign/kits/genres';
import type { Kit } from '@main/campaign/kits/kit';
import { seededDie } from '@main/campaign/seeded-die';
import { withFile } from '@main/storage/file-problems';
import { decodeText } from '@main/transfer/import/decode';
import { print, printNotice, systemLang } from './output';

interface Options {
  genre?: string;
  game?: Game;
  lang?: Lang;
  seed?: number;
}

function wholeNumber(typed: string): number {
  if (!/^-?\d{1,15}$/.test(typed)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(typed);
}

function kitInFolder(folder: string, lang: Lang): Kit {
  const notes = withFile(folder, () =>
    globSync('**/*.md', { cwd: folder })
      .sort()
      .map((file) => ({ title: basename(file, '.md'), text: decodeText(readFileSync(join(folder, file))) })),
  );
  const front = notes.find(isKitFront) ?? refuse('kit.noFront', { folder });
  return ownGenre(folder, front, basename(resolve(folder)), () => notes, lang).kit;
}

function kitAsked(words: string, lang: Lang): Kit {
  const isPath = /[\\/]/.test(words) || (!builtInIds.includes(words) && existsSync(words));
  if (isPath) return kitInFolder(words, lang);
  return kitsNamed(builtInGenres(lang), words)[0] ?? refuse('kit.unknown', { id: words, names: builtInIds });
}

/** The game whose own genre it is, or is based on. */
function gameOf(kit: Kit | undefined): Game {
  if (!kit) return 'sum';
  return games.find((game) => gameTraits[game].genre === kit.id) ?? gameOf(kit.base);
}

export function addInventCommand(program: Command): void {
  program
    .command('invent')
    .description('print a new world as Markdown')
    .option('--genre <genre>', `${builtInIds.join(', ')}, or the folder of a kit; cross two with +`)
    .addOption(
      new Option('--game <game>', 'the game of its sheets: by default, that of its genre, or Sum').choices(
        games,
      ),
    )
    .addOption(new Option('--lang <lang>', 'the language of its text').choices(langs))
    .option('--seed <number>', 'the same seed gives the same world', wholeNumber)
    .action(({ genre, game, lang = systemLang(), seed }: Options) => {
      const used = seed ?? randomInt(1_000_000);
      const die = seededDie(used);
      const asked = genre?.split(/\s*[+,×]\s*/).map((words) => kitAsked(words, lang));
      if (asked && asked.length > 2) refuse('input.tooMany', { limit: 2 });
      const kits = asked ? [...new Set(asked)] : surprise(builtInGenres(lang), [], die);
      print(printedWorld({ game: game ?? gameOf(asked?.[0]), lang }, kits, die));
      if (seed === undefined) printNotice(`--seed ${used}`);
    });
}
