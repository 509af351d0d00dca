import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { commit } from '@main/campaign/dispatch';
import type { Context } from '@main/campaign/operation';
import { playOn } from '@main/campaign/operations';
import { makeTest } from '@main/campaign/rolls/tests';
import { record } from '@main/campaign/sessions/record';
import { foundCampaign } from '@main/campaign/worlds/campaign';
import { notes } from '@main/campaign/notes/notes';
import { addToLibrary } from '@main/campaign/pictures/library';
import { characters } from '@main/campaign/roster/characters';
import { currentWorld } from '@main/campaign/worlds/worlds';
import { paint } from '@main/example/landscape';
import type { Db } from '@main/storage/db';
import { storePicture } from '@main/storage/pictures';
import { playExample } from '@main/example/example';
import { seededDie } from '@main/campaign/seeded-die';
import { createCampaignFile, type CampaignFile } from '@main/storage/campaign-file';
import { migrations } from '@main/storage/migrations';

/** `crowd` is the example again, with a hundred in its fight. */
export const sizes = ['example', 'usual', 'large', 'crowd'] as const;
export type Size = (typeof sizes)[number];

const usual = { characters: 300, stays: 12, sessions: 100, entries: 10_000, notes: 1000, pictures: 300 };
const pictureBytes = 100_000;
const scales = { usual: 1, large: 10 };
const partySize = 4;
const game = 'sum';

export const words = `lantern ferry orchard archive smuggler bridge winter oath cellar market river tower
  silver letter debt storm chapel harbour widow map forge mirror salt garden bell stranger épée écluse`.split(
  /\s+/,
);
const syllables = 'ma ra so lé ti no va bel quen tor ise gal dra mi fa ou'.split(' ');

/** Played through the app's own code, so that it holds whatever that writes. */
function playYears(file: CampaignFile, scale: number): void {
  const die = seededDie(scale);
  const pick = <Item>(items: Item[]): Item => items[die(items.length) - 1]!;
  const prose = (length: number): string => Array.from({ length }, () => pick(words)).join(' ');
  const word = (): string =>
    [0, 1, 2]
      .map(() => pick(syllables))
      .join('')
      .replace(/^./, (first) => first.toUpperCase());
  const sessions = usual.sessions * scale;
  const week = 7 * 86_400_000;
  let time = Date.now() - sessions * week;
  const chance = { die, now: () => new Date((time += 45_000)) };
  const play = playOn(file, chance);
  const count = (table: string): number =>
    file.db.get<{ rows: number }>(`SELECT count(*) AS rows FROM ${table}`)!.rows;

  const landscape = Buffer.from(
    paint({
      sky: [30, 40, 80],
      horizon: [220, 150, 90],
      ground: [40, 30, 20],
      skyline: () => 0.3,
      sun: [0.5, 0.3],
    }),
    'base64',
  );
  // What follows a PNG's last chunk is not drawn, and makes each a picture of its own.
  const picture = (db: Db): string =>
    storePicture(db, {
      mime: 'image/png',
      bytes: Buffer.concat([landscape, randomBytes(pictureBytes - landscape.length)]),
    });

  /** Pictures are portraits and maps by turns. A note links to a character and an earlier note. */
  function prepare({ db }: Context, due: (total: number) => number): void {
    const worldId = currentWorld(db).id;
    for (let made = count('picture'); made < due(usual.pictures); made++) {
      if (made % 2) addToLibrary(db, { name: `Map ${made}`, hash: picture(db), worldId });
      else
        characters.update(db, party[made / 2] ?? locals.at(-1 - (made % 3)) ?? pick(locals), {
          portrait: picture(db),
        });
    }
    for (let made = count('note'); made < due(usual.notes); made++) {
      const links = `[@Someone](character:${pick(locals)}) [@Earlier](note:${die(made + 1)})`;
      notes.insert(db, {
        title: `${word()} ${prose(2)}`,
        text: `${prose(100)} ${links} ${prose(100)}`,
        worldId,
      });
    }
  }

  const create = (kind: 'player' | 'npc'): number =>
    play('character.create', {
      kind,
      name: `${word()} ${word()}`,
      role: prose(2),
      description: prose(40),
      secrets: prose(15),
    }).id;

  commit(file, chance, null, (context) => {
    foundCampaign(context, { name: 'Years of play', game, worldName: word() });
  });
  const party = Array.from({ length: partySize }, () => create('player'));
  let locals: number[] = [];

  function fight(): void {
    play('fight.addParty', {});
    play('fight.add', { characterId: pick(locals) });
    play('fight.rollInitiative', { who: 'everyone' });
    for (let turn = 0; turn < 8; turn++) play('fight.advance', {});
    play('fight.end', {});
  }

  /** In one transaction, which is several times quicker than a command for each. */
  function talkAndRoll(evening: Context, entries: number): void {
    for (let left = entries; left > 0; left--) {
      const context = { ...evening, now: chance.now() };
      const characterId = pick([...party, pick(locals)]);
      if (left % 3 === 0)
        record(context, { about: 'story', kind: 'line', text: prose(5 + die(20)) }, { secret: die(8) === 1 });
      else makeTest(context, { characterId, score: pick(['strength', 'agility', 'perception']) }, {});
    }
  }

  for (let session = 1; session <= sessions; session++) {
    const start = time;
    const due = (total: number): number => Math.ceil((total * scale * session) / sessions);
    if (count('stay') < due(usual.stays)) {
      play('hop.make', { name: word(), game, epilogue: prose(30) });
      locals = [];
    }
    play('session.start', { title: prose(3) });
    while (locals.length === 0 || count('character') < due(usual.characters)) locals.push(create('npc'));
    commit(file, chance, null, (context) => prepare(context, due));
    fight();
    commit(file, chance, null, (context) => talkAndRoll(context, due(usual.entries) - count('entry')));
    play('session.end', { recap: prose(80) });
    time = start + week;
  }
}

/** Gives the path of a campaign of that size. The generated ones are kept until the format or this file changes. */
export function campaignOf(size: Size, scratch: string): string {
  if (size === 'example' || size === 'crowd') {
    const path = join(scratch, 'example.paravent');
    if (!existsSync(path)) createCampaignFile(path, (file) => playExample(file, 'en', new Date()));
    return path;
  }
  const recipe = createHash('sha256')
    .update(migrations.join())
    .update(readFileSync(import.meta.filename));
  const path = join(tmpdir(), 'paravent-bench', `${size}-${recipe.digest('hex').slice(0, 12)}.paravent`);
  if (!existsSync(path)) {
    console.error(`Generating the ${size} campaign…`);
    createCampaignFile(path, (file) => playYears(file, scales[size]));
  }
  return path;
}
