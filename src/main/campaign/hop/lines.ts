import { itemLists, itemText, type Holding, type Item } from '@shared/campaign/belongings';
import type { Character } from '@shared/campaign/characters';
import type { Fate, HopLine, Stay, World } from '@shared/campaign/worlds';
import { label, verbatim } from '@shared/language/lang';
import { gameNames, type Game } from '@shared/rules/games';
import type { Rulebook, WorldSkill } from '@shared/rules/house-rules';
import { talentsOf } from '@shared/rules/sheet-parts';
import type { Sheet } from '@shared/rules/sheets';
import { skillTitle } from '@main/rules/build-test';
import { skillsOf } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import { partyItems, putIn } from '../belongings/holdings';
import { formerLevel, paidFor, skillsPaidFor } from '../ledger/ledger';
import { buySkill, giveUpSkill, levelOf } from '../ledger/skills';
import type { Context } from '../operation';
import { characters, newSheet, saveSheet, states, statesOf } from '../roster/characters';

/** What every line of one hop is drawn from. */
export interface Crossing {
  db: Db;
  book: Rulebook;
  stay: Stay;
  from: World;
  /** With no id while a new world is only previewed. */
  to: { id?: number; game: Game; skills: WorldSkill[] };
  /** The own skills of every world. */
  ownSkills: WorldSkill[];
}

/** The preview shows a line, and the hop applies that same line. A fate with no effect changes nothing. */
export interface Line extends HopLine {
  effects: Partial<Record<Fate, (context: Context) => unknown>>;
}

interface LeftGear extends Holding {
  id: number;
  worldId: number;
  characterId: number;
}

export const leftGear = table<LeftGear>('left_gear', { json: ['item'] });

/** Reads the sheet afresh, since an earlier line may have changed it. */
function amend(db: Db, characterId: number, game: Game, patch: (sheet: Sheet) => object): void {
  const character = characters.get(db, characterId);
  const sheet = character.sheets[game];
  if (sheet) saveSheet(db, character, { ...sheet, ...patch(sheet) });
}

/** By content, since earlier lines shift the places. Of two identical torches, only one goes. */
function withoutOne<Each>(items: Each[], item: Each): Each[] {
  const place = items.findIndex((each) => JSON.stringify(each) === JSON.stringify(item));
  return items.filter((_, index) => index !== place);
}

function ownSkillLines({ db, stay, to, ownSkills }: Crossing, character: Character): Line[] {
  const paid = skillsPaidFor(db, character.id);
  const held = Object.values(character.sheets).flatMap(({ skills }) => skills.map(({ skill }) => skill));
  const lasting = [...stay.carriedSkills, ...to.skills].map(({ id }) => id);
  return ownSkills
    .filter(({ id }) => held.includes(id) || paid.includes(id))
    .map((skill) => ({
      key: `skill ${skill.id}`,
      kind: 'skill',
      name: skill.name,
      level: levelOf(character, skill.id),
      points: paidFor(db, character.id, skill.id),
      fates: lasting.includes(skill.id) ? ['keep', 'refund', 'lose'] : ['refund', 'keep', 'lose'],
      effects: {
        refund: (context) => giveUpSkill(context, character.id, skill, 'refund'),
        lose: (context) => giveUpSkill(context, character.id, skill, 'loss'),
      },
    }));
}

function stateLines({ db }: Crossing, character: Character): Line[] {
  return statesOf(db, character.id).map(({ id, name, secret, duration }) => {
    const persistent = duration.until === 'persistent';
    return {
      key: `state ${id}`,
      kind: 'state',
      name,
      secret,
      fates: persistent ? ['keep', 'end'] : ['end', 'keep'],
      effects: {
        end: () => states.delete(db, id),
        // The fight that it was counted in stays behind.
        keep: () =>
          states.update(db, id, {
            fightId: null,
            duration: { until: persistent ? 'persistent' : 'removed' },
          }),
      },
    };
  });
}

function healthLines({ db }: Crossing, { id }: Character, sheet: Sheet): Line[] {
  if (!Object.values(sheet.wounds).some(Boolean)) return [];
  const restore = (): void => amend(db, id, sheet.game, () => ({ wounds: {} }));
  return [
    {
      key: 'health',
      kind: 'health',
      name: label('Wounds', 'Blessures'),
      fates: ['restore', 'keep'],
      effects: { restore },
    },
  ];
}

/** A world's own things and its money stay in it. */
function itemLine({ from }: Crossing, key: string, { list, item }: Holding, leave: () => unknown): Line {
  return {
    key,
    kind: list === 'purse' ? 'purse' : 'gear',
    name: verbatim(itemText(list, item)),
    fates: item.worldId === from.id ? ['leave', 'keep'] : ['keep', 'leave'],
    routine: item.worldId === null,
    effects: { leave },
  };
}

function waitingLine(id: number, { list, item }: Holding, take: () => void): Line {
  const name = verbatim(itemText(list, item));
  return { key: `waiting ${id}`, kind: 'waitingGear', name, fates: ['take', 'leave'], effects: { take } };
}

function gearLines(crossing: Crossing, { id }: Character, sheet: Sheet): Line[] {
  const { db, from } = crossing;
  const { game } = sheet;
  return itemLists.flatMap((list) =>
    sheet[list].map((item, index) =>
      itemLine(crossing, `${list} ${index}`, { game, list, item }, () => {
        leftGear.insert(db, { worldId: from.id, characterId: id, game, list, item });
        amend(db, id, game, (now) => ({ [list]: withoutOne<Item>(now[list], item) }));
      }),
    ),
  );
}

/** What the party holds in common: on leaving, then on the other side. */
export function partyLines(crossing: Crossing): Record<'departure' | 'arrival', Line[]> {
  const { db, from, to } = crossing;
  return {
    departure: partyItems
      .where(db, 'leftIn IS NULL ORDER BY id')
      .map((held) =>
        itemLine(crossing, `item ${held.id}`, held, () =>
          partyItems.update(db, held.id, { leftIn: from.id }),
        ),
      ),
    arrival: partyItems.where(db, 'leftIn = ? ORDER BY id', to.id ?? null).map((left) =>
      waitingLine(left.id, left, () => {
        partyItems.delete(db, left.id);
        putIn(db, null, left);
      }),
    ),
  };
}

/** Ordinary skills and talents, which a traveller keeps unless the GM says otherwise. */
function knowledgeLines({ db, book }: Crossing, { id }: Character, sheet: Sheet): Line[] {
  const ordinary = skillsOf({ ...book, worldSkills: [] }, sheet.game);
  const kept = (lose: (now: Sheet) => object): Pick<Line, 'fates' | 'routine' | 'effects'> => ({
    fates: ['keep', 'lose'],
    routine: true,
    effects: { lose: () => amend(db, id, sheet.game, lose) },
  });
  const skills = sheet.skills.flatMap((line, index): Line[] => {
    const skill = ordinary.find((each) => each.id === line.skill);
    if (!skill) return [];
    const name = skillTitle(skill, line.focus);
    const losing = kept((now) => ({ skills: withoutOne(now.skills, line) }));
    return [{ key: `skills ${index}`, kind: 'skill', name, level: line.level, ...losing }];
  });
  const talents = talentsOf(sheet).map((talent, index): Line => {
    const losing = kept((now) => ({ talents: withoutOne(talentsOf(now), talent) }));
    return { key: `talents ${index}`, kind: 'talent', name: verbatim(talent.name), ...losing };
  });
  return [...skills, ...talents];
}

/** What happens to a traveller on leaving, while the stay still lasts. */
export function departureLines(crossing: Crossing, character: Character): Line[] {
  const sheet = character.sheets[crossing.from.game];
  const ofSheet = sheet
    ? [healthLines, gearLines, knowledgeLines].flatMap((lines) => lines(crossing, character, sheet))
    : [];
  // What was carried in from a world of the other game is still on that game's sheet.
  const ofOthers = Object.values(character.sheets)
    .filter((other) => other !== sheet)
    .flatMap((other) =>
      gearLines(crossing, character, other).map((line) => ({ ...line, key: `${other.game} ${line.key}` })),
    )
    .filter(({ routine }) => !routine);
  return [...ownSkillLines(crossing, character), ...stateLines(crossing, character), ...ofSheet, ...ofOthers];
}

function newSheetLines({ db, book, to }: Crossing, { id, kind, sheets }: Character): Line[] {
  if (sheets[to.game]) return [];
  const create = (): unknown => saveSheet(db, characters.get(db, id), newSheet(to.game, kind, book));
  return [
    {
      key: 'sheet',
      kind: 'sheet',
      name: verbatim(gameNames[to.game]),
      fates: ['create', 'skip'],
      effects: { create },
    },
  ];
}

function waitingGearLines({ db, to }: Crossing, { id, sheets }: Character): Line[] {
  return leftGear
    .where(db, 'characterId = ? AND worldId = ? ORDER BY id', id, to.id ?? null)
    .filter(({ game }) => sheets[game])
    .map(({ id: gearId, ...left }) =>
      waitingLine(gearId, left, () => {
        const { game, list, item } = left;
        // Coins join those of the same kind that were carried away.
        if (list === 'purse') putIn(db, id, left);
        else amend(db, id, game, (now) => ({ [list]: [...now[list], item] }));
        leftGear.delete(db, gearId);
      }),
    );
}

function oldSkillLines({ db, to }: Crossing, character: Character): Line[] {
  return to.skills.flatMap((skill): Line[] => {
    const level = formerLevel(db, character.id, skill.id);
    if (level === 0 || levelOf(character, skill.id) > 0) return [];
    const buy = (context: Context): unknown => buySkill(context, character.id, to.game, skill, level);
    const points = level * skill.price;
    return [
      {
        key: `old ${skill.id}`,
        kind: 'oldSkill',
        name: skill.name,
        level,
        points,
        fates: ['skip', 'buy'],
        effects: { buy },
      },
    ];
  });
}

/** What a traveller finds on the other side, once the new stay has begun. */
export function arrivalLines(crossing: Crossing, character: Character): Line[] {
  return [newSheetLines, waitingGearLines, oldSkillLines].flatMap((lines) => lines(crossing, character));
}
