import { resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { joined } from '@shared/journal/description';
import { langs, type Lang } from '@shared/language/lang';
import { nameKey } from '@shared/markdown/references';
import { packMessages, remarksOnPack } from '@shared/messages/packs';
import { refuse } from '@shared/problems';
import { gameNames } from '@shared/rules/games';
import { currentStay, worlds } from '@main/campaign/worlds/worlds';
import type { Db } from '@main/storage/db';
import { openToRead } from '@main/storage/open-to-read';
import { withSource } from '@main/storage/spool';
import { streamWhole } from '@main/storage/whole-file';
import { packFile, readPack } from '@main/transfer/pack/file';
import { gather } from '@main/transfer/pack/gather';
import { countsOf, previewPack } from '@main/transfer/pack/preview';
import { packLabel, settlePack } from '@main/transfer/pack/settle';
import type { Importing } from '@main/transfer/vault/in/import-vault';
import { destinationOf } from './export';
import { print, printNotice, systemLang } from './output';

interface Options {
  world?: string;
  secrets: boolean;
  lang?: Lang;
  out: string;
}

/** Of two with one name, the later. */
function worldNamed(db: Db, name: string): number {
  const all = worlds.where(db, 'true ORDER BY id');
  const found = all.findLast((world) => nameKey(world.name) === nameKey(name));
  return found?.id ?? refuse('pack.unknownWorld', { name, names: all.map((world) => world.name).join(', ') });
}

async function runPack(given: string, { world, secrets, lang = systemLang(), out }: Options): Promise<void> {
  const path = resolve(given);
  await openToRead(path, async (db) => {
    const pack = gather(db, world === undefined ? currentStay(db).worldId : worldNamed(db, world), secrets);
    const { name, bytes } = packFile(db, pack, lang);
    const destination = destinationOf(name, resolve(out), path);
    await streamWhole(destination, bytes);
    printNotice(packMessages[lang].holds(countsOf(pack)));
    print(destination);
  });
}

/** With no campaign, only says what would come. */
export async function importPack(
  path: string,
  into: Importing | null,
  json: boolean,
  lang: Lang,
): Promise<void> {
  const read = await withSource(path, (source) => readPack(source, () => Promise.resolve()));
  const preview = previewPack(into?.db ?? null, read.pack);
  const { game, genre } = read.pack.world;
  await into?.backUp();
  const world = into?.commit(packLabel, (context) => settlePack(context, read));
  if (json) {
    print(JSON.stringify({ world: { ...preview, game, id: world?.id ?? null }, problems: [] }));
    return;
  }
  print(joined([preview.name, genre, gameNames[game]]));
  for (const remark of remarksOnPack(preview, lang)) printNotice(remark);
  if (world) printNotice(packMessages[lang].added(world.name));
}

export function addPackCommand(program: Command): void {
  program
    .command('pack')
    .description('put one world of a campaign in a file, which “import” adds to another')
    .argument('<file>', 'the campaign')
    .option('--world <name>', 'by default, the current one')
    .option('--no-secrets', 'leave out all that is secret or for the GM only')
    .addOption(new Option('--lang <lang>', 'the language of Paravent’s own words').choices(langs))
    .option('--out <path>', 'a file or a folder', '.')
    .action(runPack);
}
