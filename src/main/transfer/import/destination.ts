import { label, type Lang } from '@shared/language/lang';
import { wordsOf } from '@shared/language/text';
import type { Game, Score } from '@shared/rules/games';
import { longestList, type Rulebook } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import { listIn, ruleNamed, withList } from '@main/campaign/house-rules/lists';
import { rulebookOf } from '@main/campaign/worlds/campaign';
import { currentWorld, worlds } from '@main/campaign/worlds/worlds';
import { defaultRulebook } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';

const keys = new Map<string, string>();

/** The form in which headers and names are compared: `Points_de-Vie` is `pointsdevie`. */
export function keyOf(text: string): string {
  // Every row asks again for the same few names.
  if (keys.size > 5000) keys.clear();
  const key = keys.get(text) ?? wordsOf(text).join('');
  keys.set(text, key);
  return key;
}

export function findNamed<Named extends Pick<Score, 'name' | 'short'>>(
  all: Named[],
  text: string,
): Named | undefined {
  const key = keyOf(text);
  return all.find(
    ({ name, short = name }) =>
      key && [name.en, name.fr, short.en, short.fr].some((each) => keyOf(each) === key),
  );
}

export type LearnedList = 'skills' | 'aptitudes';

/** The campaign that a file is read for. Reading changes nothing in it. */
export class Destination {
  readonly lang: Lang;
  readonly game: Game;
  book: Rulebook;
  /** The Sum skills and aptitudes that the import will add to the house rules. */
  readonly learned: { list: LearnedList; name: string }[] = [];
  /** Of every world, since an NPC keeps the skills of theirs. */
  readonly worldSkillIds: string[];
  readonly #worlds: { id: number; name: string; money?: string }[];
  readonly #here: { id: number; money: string } | null;
  readonly #anyWorld: boolean;

  /** With no campaign, the default rules apply and every world that the file names is taken to exist. */
  constructor(db: Db | null, lang: Lang) {
    this.lang = lang;
    this.game = db ? currentWorld(db).game : 'sum';
    this.book = db ? rulebookOf(db) : defaultRulebook;
    const all = db ? worlds.where(db, 'TRUE ORDER BY id') : [];
    this.worldSkillIds = all.flatMap(({ skills }) => skills.map(({ id }) => id));
    this.#worlds = all;
    this.#here = db && currentWorld(db);
    this.#anyWorld = !db;
  }

  worldNamed(name: string): number | undefined {
    const found =
      this.#worlds.find((world) => world.name === name) ??
      this.#worlds.find((world) => keyOf(world.name) === keyOf(name));
    return (
      found?.id ?? (this.#anyWorld ? this.#worlds.push({ id: this.#worlds.length + 1, name }) : undefined)
    );
  }

  worldName(id: number | null): string | null {
    return this.#worlds.find((world) => world.id === id)?.name ?? null;
  }

  /** With no name, the current world's main coin. */
  coinNamed(given: string): Omit<Sheet['purse'][number], 'quantity'> {
    const here = this.#here;
    const name = given || here?.money || label('coins', 'pièces')[this.lang];
    const home = [here, ...this.#worlds].find((world) => world?.money && keyOf(world.money) === keyOf(name));
    return { name, worldId: (home ?? here)?.id ?? null, main: Boolean(home) };
  }

  /** Gives the id that the rule will have, or nothing when it cannot join the list. */
  learn(list: LearnedList, name: string): string | undefined {
    const rules = listIn(this.book, list);
    const known = findNamed(rules, name);
    if (known || rules.length >= longestList || !keyOf(name) || name.length > 200) return known?.id;
    const rule = ruleNamed(this.book, list, name, 'sum');
    this.book = { ...this.book, ...withList(this.book, list, [...rules, rule]) };
    this.learned.push({ list, name });
    return rule.id;
  }
}
