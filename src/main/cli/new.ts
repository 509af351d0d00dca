import { basename, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { label, langs, type Lang } from '@shared/language/lang';
import { games, type Game } from '@shared/rules/games';
import { commit, realChance } from '@main/campaign/dispatch';
import { validate } from '@main/campaign/validate';
import { foundCampaign, newCampaign } from '@main/campaign/worlds/campaign';
import { playExample } from '@main/example/example';
import { campaignExtension, createCampaignFile } from '@main/storage/campaign-file';
import { print, systemLang } from './output';

interface Options {
  game: Game;
  example?: true;
  lang?: Lang;
}

const firstWorld = label('The first world', 'Le premier monde');

export function addNewCommand(program: Command): void {
  program
    .command('new')
    .description('create a campaign file')
    .argument('<file>', 'where to write it; the campaign is named after it')
    .addOption(new Option('--game <game>', 'the game of its first world').choices(games).default('sum'))
    .option('--example', 'fill it with the example campaign')
    .addOption(new Option('--lang <lang>', 'the language of its text').choices(langs))
    .action((given: string, { game, example, lang = systemLang() }: Options) => {
      const path = resolve(given);
      createCampaignFile(path, (file) => {
        if (example) {
          playExample(file, lang, realChance.now());
          return;
        }
        const input = validate(newCampaign, {
          name: basename(path, campaignExtension),
          game,
          worldName: firstWorld[lang],
        });
        commit(file, realChance, null, (context) => {
          foundCampaign(context, input);
        });
      });
      print(path);
    });
}
