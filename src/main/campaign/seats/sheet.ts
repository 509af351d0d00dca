import type { PartyColour, ScoreView, SkillView, Track } from '@shared/campaign/characters';
import type { Currency, LedgerLine } from '@shared/campaign/worlds';
import { signed } from '@shared/language/format';
import type { Label } from '@shared/language/lang';
import type { Game, Skill } from '@shared/rules/games';
import { bonesOf, talentsOf } from '@shared/rules/sheet-parts';
import type { Sheet } from '@shared/rules/sheets';
import type { Lists } from '@main/rules/game-system';
import { skillsOf } from '@main/rules/rulebook';
import { systems } from '@main/rules/systems';
import { balanceOf } from '../ledger/ledger';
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
  /** A weapon's dice or power, an armour's protection, a talent's bonus. */
  figure: string;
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
  powers: { name: string; cost: number; text: string; ticket: string | null }[];
  texts: Partial<Record<(typeof sheetTexts)[number], string>>;
  bones: { left: number; most: number; ticket: string | null } | null;
  /** Null for the dead, and without a sheet. */
  rollTicket: string | null;
}

function possessionsOf(sheet: Sheet | null): Pick<OwnSheet, 'talents' | 'weapons' | 'armour' | 'gear'> {
  if (!sheet) return { talents: [], weapons: [], armour: [], gear: [] };
  return {
    talents: talentsOf(sheet).map(({ name, bonus }) => ({ name, figure: signed(bonus) })),
    weapons: sheet.weapons.map((weapon) => ({ name: weapon.name, figure: 'damage' in weapon ? weapon.damage : signed(weapon.power) })),
    armour: sheet.armour.map(({ name, protection }) => ({ name, figure: String(protection) })),
    gear: sheet.gear.map(({ name }) => ({ name, figure: '' })),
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
    skills: skills.map((line) => ({ ...line, ofWorld: book.worldSkills.some(({ id }) => id === line.skill) })),
    skillList: skillsOf(book, game).map(({ id, name, score, advanced, focused }) => ({ id, name, score, advanced, focused })),
    difficulties: systems[game].lists(book).difficulties,
    ...possessionsOf(sheet),
    powers: sheet?.powers.map(({ name, cost, text }) => ({ name, cost, text, ticket: spend(cost, name) })) ?? [],
    texts: sheet && 'drive' in sheet ? Object.fromEntries(sheetTexts.map((text) => [text, sheet[text]])) : {},
    bones: held && { left: held.bones, most: held.maxBones, ticket: spend(1, '') },
    rollTicket: sheet && !dead ? offer('seat.roll') : null,
  };
}

export interface OwnLedger extends Record<Currency, number> {
  /** Latest first. The reason for an award is the GM's own, and may name what is to come. */
  lines: (Pick<LedgerLine, 'currency' | 'kind' | 'amount'> & { skill: string; session: number | null })[];
}

const linesShown = 30;

export function ownLedger({ db, character: { id } }: Viewer): OwnLedger {
  return {
    experience: balanceOf(db, id, 'experience'),
    dream: balanceOf(db, id, 'dream'),
    lines: db.all(
      `SELECT currency, kind, amount, iif(skillId IS NULL, '', reason) AS skill, session.number AS session
       FROM ledger_line LEFT JOIN session ON session.id = sessionId WHERE characterId = ? ORDER BY ledger_line.id DESC LIMIT ?`,
      id,
      linesShown,
    ),
  };
}
