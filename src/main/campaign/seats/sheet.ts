import type { Holding, Item, ItemList } from '@shared/campaign/belongings';
import type { PartyColour, ScoreView, SkillView, Track } from '@shared/campaign/characters';
import { signed } from '@shared/language/format';
import type { Label } from '@shared/language/lang';
import { withoutHidden } from '@shared/markdown/hidden';
import type { Game, Skill } from '@shared/rules/games';
import { bonesOf, talentsOf } from '@shared/rules/sheet-parts';
import type { Lists } from '@main/rules/game-system';
import { skillsOf } from '@main/rules/rulebook';
import { systems } from '@main/rules/systems';
import type { Db } from '@main/storage/db';
import { holdingsOf } from '../belongings/holdings';
import { statesOf } from '../roster/characters';
import { viewOf } from '../roster/views';
import { asKnown } from '../visibility/own';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import type { Viewer } from './seat';

/** The texts of a Sigil & Shadow sheet. */
export const sheetTexts = ['casting', 'drive', 'background', 'oddity', 'perks'] as const;

export interface Possession {
  name: string;
  /** A weapon's dice or power, an armour's protection, a talent's bonus, or how many. */
  figure: string;
  description: string;
}

/** Built field by field: what the GM writes of a character, and their secret states, are not in it. */
export interface OwnSheet {
  name: string;
  role: string;
  description: string;
  portrait: string | null;
  colour: PartyColour | null;
  dead: boolean;
  game: Game;
  tracks: Track[];
  states: Label[];
  /** Empty without a sheet for this world's game. */
  scores: ScoreView[];
  skills: (SkillView & { ofWorld: boolean })[];
  /** Every skill of the game, and of this world. */
  skillList: Skill[];
  difficulties: Lists['difficulties'];
  talents: Possession[];
  weapons: Possession[];
  armour: Possession[];
  gear: Possession[];
  purse: Possession[];
  partyThings: Possession[];
  powers: { name: string; cost: number; text: string; ticket: string | null }[];
  texts: Partial<Record<(typeof sheetTexts)[number], string>>;
  bones: { left: number; most: number; ticket: string | null } | null;
  /** Null for the dead, and without a sheet. */
  rollTicket: string | null;
}

function figureOf(
  { quantity = 1, ...item }: Item & { damage?: string; power?: number; protection?: number },
  list: ItemList,
): string {
  if (list === 'gear') return quantity === 1 ? '' : `× ${quantity}`;
  if (list === 'purse') return String(quantity);
  return item.damage ?? (item.power === undefined ? String(item.protection) : signed(item.power));
}

function possessionOf({ list, item }: Holding): Possession {
  return {
    name: item.name,
    figure: figureOf(item, list),
    description: withoutHidden(item.description ?? '').trim(),
  };
}

/** Those of this game's sheet come first, in its order, and then what they kept from the other game. */
function possessionsOf(db: Db, characterId: number, game: Game): Pick<OwnSheet, ItemList | 'partyThings'> {
  const held = holdingsOf(db, characterId).sort((a, b) => Number(b.game === game) - Number(a.game === game));
  const of = (list: ItemList): Possession[] => held.filter((one) => one.list === list).map(possessionOf);
  return {
    weapons: of('weapons'),
    armour: of('armour'),
    gear: of('gear'),
    purse: of('purse'),
    partyThings: holdingsOf(db, null).map(possessionOf),
  };
}

export function ownSheet({ db, character, offer }: Viewer): OwnSheet {
  const { game } = currentWorld(db);
  const book = rulebookOf(db);
  const { name, role, description, portrait, colour, dead, sheet, tracks, states, scores, skills } = asKnown(
    viewOf(character, statesOf(db, character.id), game, book),
  );
  const held = bonesOf(sheet);
  const spend = (cost: number, power: string): string | null =>
    held && !dead && held.bones >= cost ? offer('seat.spendBones', { cost, power }) : null;
  return {
    ...{ name, role, description, portrait, colour, dead, game, tracks, scores },
    states: states.map((state) => state.name),
    skills: skills.map((line) => ({
      ...line,
      ofWorld: book.worldSkills.some(({ id }) => id === line.skill),
    })),
    skillList: skillsOf(book, game).map(({ id, name, score, advanced, focused }) => ({
      id,
      name,
      score,
      advanced,
      focused,
    })),
    difficulties: systems[game].lists(book).difficulties,
    talents: (sheet ? talentsOf(sheet) : []).map(({ name, bonus }) => ({
      name,
      figure: signed(bonus),
      description: '',
    })),
    ...possessionsOf(db, character.id, game),
    powers:
      sheet?.powers.map(({ name, cost, text }) => ({
        name,
        cost,
        text: withoutHidden(text).trim(),
        ticket: spend(cost, name),
      })) ?? [],
    texts: sheet && 'drive' in sheet ? Object.fromEntries(sheetTexts.map((text) => [text, sheet[text]])) : {},
    bones: held && { left: held.bones, most: held.maxBones, ticket: spend(1, '') },
    rollTicket: sheet && !dead ? offer('seat.roll') : null,
  };
}
