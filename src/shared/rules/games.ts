import { label, verbatim, type Label } from '../language/lang';

export const games = ['sigil', 'sum'] as const;
export type Game = (typeof games)[number];

export function isGame(name: string): name is Game {
  return games.some((game) => game === name);
}

export const gameNames: Record<Game, string> = { sigil: 'Sigil & Shadow', sum: 'Sum' };

/** An ability of Sigil & Shadow, or an aptitude of Sum. */
export interface Score {
  id: string;
  name: Label;
  short?: Label;
}

export interface Skill {
  id: string;
  name: Label;
  /** The score that is offered first. */
  score: string;
  /** Sum: without it, only a luck roll. */
  advanced?: boolean;
  /** Sigil & Shadow: levels above 0 belong to a focus. */
  focused?: boolean;
}

export const sigilAbilities: Score[] = [
  { id: 'strength', name: label('Strength', 'Force'), short: label('STR', 'FOR') },
  { id: 'dexterity', name: label('Dexterity', 'Dextérité'), short: verbatim('DEX') },
  { id: 'logic', name: label('Logic', 'Logique'), short: verbatim('LOG') },
  { id: 'willpower', name: label('Willpower', 'Volonté'), short: label('WIL', 'VOL') },
];

export const sigilSkills: Skill[] = [
  { id: 'arcana', name: label('Arcana', 'Arcanes'), score: 'logic', focused: true },
  { id: 'combat', name: verbatim('Combat'), score: 'strength', focused: true },
  { id: 'education', name: label('Education', 'Éducation'), score: 'logic', focused: true },
  { id: 'investigation', name: verbatim('Investigation'), score: 'logic' },
  { id: 'larceny', name: label('Larceny', 'Larcin'), score: 'dexterity' },
  { id: 'medicine', name: label('Medicine', 'Médecine'), score: 'logic' },
  { id: 'mysticism', name: label('Mysticism', 'Mysticisme'), score: 'willpower' },
  { id: 'social', name: verbatim('Social'), score: 'willpower', focused: true },
  { id: 'survival', name: label('Survival', 'Survie'), score: 'logic' },
  { id: 'technical', name: label('Technical', 'Technique'), score: 'logic', focused: true },
];

export const combatFocuses = {
  melee: label('Melee weapons', 'Armes de mêlée'),
  ranged: label('Ranged weapons', 'Armes à distance'),
  brawling: label('Brawling', 'Bagarre'),
};
export type CombatFocus = keyof typeof combatFocuses;

/** The parts among which a Sum combatant splits their pool. */
export const shares = ['technique', 'violence', 'precision', 'defence'] as const;
export type Share = (typeof shares)[number];

export const shareNames: Record<Share, Label> = {
  technique: verbatim('Technique'),
  violence: verbatim('Violence'),
  precision: label('Precision', 'Précision'),
  defence: label('Defence', 'Défense'),
};

/** The health track that damage goes to. In Sigil & Shadow it is the hit points. */
export const generalTrack = 'general';

/** Sigil & Shadow's one published state, which a Willpower test ends. */
export const frightened = 'frightened';
