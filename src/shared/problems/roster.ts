import { label } from '../lang';

const en = {};

const fr: typeof en = {};

const fields = {
  scores: label('Scores', 'Scores'),
  skills: label('Skills', 'Compétences'),
  level: label('Level', 'Niveau'),
  hitPoints: label('Hit points', 'Points de vie'),
  strength: label('Strength', 'Force'),
  dexterity: label('Dexterity', 'Dextérité'),
  logic: label('Logic', 'Logique'),
  willpower: label('Willpower', 'Volonté'),
  agility: label('Agility', 'Adresse'),
  endurance: label('Endurance', 'Résistance'),
  perception: label('Perception', 'Percevoir'),
  empathy: label('Empathy', 'Empathie'),
  reasoning: label('Reasoning', 'Réflexion'),
  weapons: label('Weapons', 'Armes'),
  damage: label('Damage', 'Dégâts'),
};

export const rosterProblems = { en, fr, fields };
