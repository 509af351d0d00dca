import { label, type Label } from '../language/lang';

interface Who {
  name: string;
}

const en = {
  'sheet.noFocuses': ({ skill }: { skill: Label }) => `${skill.en} has no focuses.`,
  'sheet.exists': ({ name, game }: Who & { game: string }) => `${name} already has a sheet for ${game}.`,
  'character.fighting': ({ name, fight }: Who & { fight: string }) =>
    `${name} is in a fight that is under way (${fight}). Take them out of it, or end it, first.`,
};

const fr: typeof en = {
  'sheet.noFocuses': ({ skill }) => `la compétence ${skill.fr} n’a pas de domaines.`,
  'sheet.exists': ({ name, game }) => `${name} a déjà une fiche pour ${game}.`,
  'character.fighting': ({ name, fight }) =>
    `${name} participe à un combat en cours (${fight}). Commencez par l’en retirer, ou par le terminer.`,
};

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
  power: label('Power', 'Puissance'),
  armour: label('Armour', 'Armures'),
  protection: label('Protection', 'Protection'),
  talents: label('Talents', 'Talents'),
  bonus: label('Bonus', 'Bonus'),
  powers: label('Powers', 'Pouvoirs'),
  gear: label('Gear', 'Équipement'),
  minor: label('One percentage', 'Pourcentage unique'),
  initiative: label('Initiative', 'Initiative'),
  resistance: label('Damage resistance', 'Résistance aux dégâts'),
  bones: label('Bones', 'Os'),
  maxBones: label('Most Bones', 'Os au maximum'),
  generalHealth: label('Most health', 'Santé maximale'),
  current: label('Health left', 'Santé restante'),
  casting: label('Casting', 'Archétype'),
  mannerism: label('Voice or mannerism', 'Voix ou manie'),
  want: label('Wants', 'Veut'),
  tags: label('Tags', 'Étiquettes'),
  filter: label('Filter', 'Filtre'),
};

export const rosterProblems = { en, fr, fields };
