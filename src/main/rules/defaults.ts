import { label, verbatim } from '@shared/language/lang';
import { frightened, generalTrack, type Game } from '@shared/rules/games';
import {
  usualNight,
  usualPrices,
  type Effect,
  type HouseRules,
  type StateRule,
  type SumRules,
} from '@shared/rules/house-rules';

function skill(id: string, en: string, fr: string, score: string, advanced = false): SumRules['skills'][0] {
  return { id, name: label(en, fr), score, advanced };
}

function state(game: Game, id: string, en: string, fr: string, effects: Effect[] = []): StateRule {
  return { id, game, name: label(en, fr), persistent: false, effects };
}

/** What a new campaign starts from. `docs/rules.md` says which of these the games publish. */
export const defaultRules: HouseRules = {
  sigil: {
    pair: 'zeroTo99',
    automaticResults: false,
    initiativeEachRound: false,
    furtherAction: -20,
    prices: usualPrices,
    night: usualNight,
  },
  sum: {
    aptitudes: [
      { id: 'strength', name: label('Strength', 'Force') },
      { id: 'agility', name: label('Agility', 'Adresse') },
      { id: 'endurance', name: label('Endurance', 'Résistance') },
      { id: 'perception', name: label('Perception', 'Percevoir') },
      { id: 'empathy', name: label('Empathy', 'Empathie') },
      { id: 'reasoning', name: label('Reasoning', 'Réflexion') },
    ],
    difficulties: [
      { id: 'very-easy', name: label('very easy', 'très facile'), modifier: 60 },
      { id: 'easy', name: label('easy', 'facile'), modifier: 40 },
      { id: 'average', name: label('average', 'moyen'), modifier: 20 },
      { id: 'challenging', name: label('challenging', 'exigeant'), modifier: 0 },
      { id: 'fairly-hard', name: label('fairly hard', 'assez difficile'), modifier: -10 },
      { id: 'hard', name: label('hard', 'difficile'), modifier: -20 },
      { id: 'very-hard', name: label('very hard', 'très difficile'), modifier: -30 },
    ],
    skills: [
      skill('athletics', 'Athletics', 'Athlétisme', 'strength'),
      skill('intimidation', 'Intimidation', 'Intimidation', 'strength'),
      skill('stealth', 'Stealth', 'Discrétion', 'agility'),
      skill('crafting', 'Crafting', 'Artisanat', 'agility'),
      skill('riding', 'Riding', 'Équitation', 'agility'),
      skill('swimming', 'Swimming', 'Natation', 'endurance'),
      skill('survival', 'Survival', 'Survie', 'endurance'),
      skill('searching', 'Searching', 'Fouille', 'perception'),
      skill('tracking', 'Tracking', 'Pistage', 'perception'),
      skill('persuasion', 'Persuasion', 'Persuasion', 'empathy'),
      skill('deceit', 'Deceit', 'Mensonge', 'empathy'),
      skill('bargaining', 'Bargaining', 'Marchandage', 'empathy'),
      skill('performing', 'Performing', 'Spectacle', 'empathy'),
      skill('first-aid', 'First aid', 'Premiers soins', 'reasoning'),
      skill('research', 'Research', 'Recherche', 'reasoning'),
      skill('lockpicking', 'Lockpicking', 'Crochetage', 'agility', true),
      skill('piloting', 'Piloting', 'Pilotage', 'agility', true),
      skill('medicine', 'Medicine', 'Médecine', 'reasoning', true),
      skill('languages', 'Languages', 'Langues', 'reasoning', true),
      skill('engineering', 'Engineering', 'Ingénierie', 'reasoning', true),
      skill('occultism', 'Occultism', 'Occultisme', 'reasoning', true),
    ],
    bonusPerLevel: 10,
    steps: 'distance',
    initiativeEachRound: false,
    cappedShares: false,
    rangedMargin: false,
    aim: { limb: { dice: 1, damage: 0 }, head: { dice: 2, damage: 2 } },
    tracks: [
      { id: generalTrack, name: label('Health', 'Santé'), points: 6, rest: 1, levels: [] },
      { id: 'fatigue', name: verbatim('Fatigue'), points: 6, rest: 6, levels: [] },
      { id: 'psychological', name: label('Psyche', 'Psyché'), points: 6, rest: 1, levels: [] },
    ],
    extraHealth: 2,
    prices: usualPrices,
    night: usualNight,
  },
  states: [
    state('sigil', frightened, 'Frightened', 'Effrayé'),
    state('sum', 'focused', 'Focused', 'Concentré', [
      { on: 'dice', share: 'precision', amount: 1 },
      { on: 'tests', score: 'reasoning', amount: 10 },
    ]),
    state('sum', 'inspired', 'Inspired', 'Inspiré'),
    state('sum', 'euphoric', 'Euphoric', 'Euphorique'),
    state('sum', 'happy', 'Happy', 'Heureux'),
    state('sum', 'jaded', 'Jaded', 'Blasé'),
    state('sum', 'confused', 'Confused', 'Confus'),
    state('sum', 'motivated', 'Motivated', 'Motivé'),
    state('sum', 'sad', 'Sad', 'Triste'),
    state('sum', 'angry', 'Angry', 'En colère'),
    state('sum', 'uninhibited', 'Uninhibited', 'Désinhibé'),
    { ...state('sum', 'traumatised', 'Traumatised', 'Traumatisé'), persistent: true },
    { ...state('sum', 'addicted', 'Addicted', 'Addict'), persistent: true },
  ],
};
