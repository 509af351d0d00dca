import type { Calling, WeaponKind } from '@shared/campaign/kits';
import { label, type Label } from '@shared/language/lang';
import type { SigilSheet, SigilWeapon } from '@shared/rules/sheets';
import type { NpcRules } from '../game-system';

const weapons: Record<WeaponKind, Pick<SigilWeapon, 'damage' | 'focus'>> = {
  light: { damage: '1D', focus: 'melee' },
  melee: { damage: '1D+3', focus: 'melee' },
  heavy: { damage: '2D+1', focus: 'melee' },
  ranged: { damage: '2D', focus: 'ranged' },
  long: { damage: '2D+3', focus: 'ranged' },
};

const abilities: Partial<Record<string, string>> = {
  strength: 'strength',
  endurance: 'strength',
  agility: 'dexterity',
  empathy: 'willpower',
};

const threats = label('Intimidation', 'Intimidation');

/** By skill: the focus of most callings, and of those that differ. */
const focuses: Partial<Record<string, { usual: Label } & Partial<Record<Calling, Label>>>> = {
  arcana: { usual: label('Rituals', 'Rituels') },
  education: {
    usual: label('History', 'Histoire'),
    healer: label('Chemistry', 'Chimie'),
    trader: label('Appraisal', 'Estimation'),
    leader: label('Law', 'Droit'),
    investigator: label('Law', 'Droit'),
    performer: label('Arts', 'Arts'),
  },
  social: {
    usual: label('Persuasion', 'Persuasion'),
    fighter: threats,
    brute: threats,
    thief: label('Deceit', 'Mensonge'),
    trader: label('Haggling', 'Marchandage'),
    leader: label('Command', 'Commandement'),
    performer: label('Performance', 'Spectacle'),
  },
  technical: {
    usual: label('Repairs', 'Réparations'),
    pilot: label('Piloting', 'Pilotage'),
    thief: label('Locks', 'Serrures'),
  },
};

export const sigilNpcs: NpcRules<SigilSheet> = {
  typicalScore: { weak: 35, ordinary: 45, skilled: 55, formidable: 70 },
  callings: {
    fighter: { scores: ['strength', 'dexterity'], skills: ['combat', 'social', 'investigation'] },
    brute: { scores: ['strength', 'willpower'], skills: ['combat', 'social', 'survival'] },
    shooter: { scores: ['dexterity', 'logic'], skills: ['combat', 'survival', 'investigation'] },
    scout: { scores: ['logic', 'dexterity'], skills: ['survival', 'combat', 'investigation'] },
    thief: { scores: ['dexterity', 'logic'], skills: ['larceny', 'technical', 'combat'] },
    trader: { scores: ['willpower', 'logic'], skills: ['social', 'education', 'larceny'] },
    talker: { scores: ['willpower', 'logic'], skills: ['social', 'investigation', 'larceny'] },
    leader: { scores: ['willpower', 'logic'], skills: ['social', 'education', 'combat'] },
    investigator: { scores: ['logic', 'willpower'], skills: ['investigation', 'social', 'combat'] },
    scholar: { scores: ['logic', 'willpower'], skills: ['education', 'investigation', 'technical'] },
    healer: { scores: ['logic', 'dexterity'], skills: ['medicine', 'education', 'social'] },
    mystic: { scores: ['willpower', 'logic'], skills: ['mysticism', 'arcana', 'social'] },
    artisan: { scores: ['logic', 'dexterity'], skills: ['technical', 'social', 'investigation'] },
    pilot: { scores: ['dexterity', 'logic'], skills: ['technical', 'survival', 'combat'] },
    performer: { scores: ['willpower', 'dexterity'], skills: ['social', 'education', 'larceny'] },
    worker: { scores: ['strength', 'willpower'], skills: ['technical', 'survival', 'social'] },
    beast: { scores: ['strength', 'dexterity'], skills: ['combat', 'survival'] },
  },
  foeSkills: ['combat'],
  scoreLike: (aptitude) => abilities[aptitude] ?? 'logic',
  focusFor({ id }, calling, weapon, lang) {
    if (id === 'combat') return weapon ? weapons[weapon].focus : 'brawling';
    return (focuses[id]?.[calling] ?? focuses[id]?.usual)?.[lang] ?? '';
  },
  weapon: (kind) => weapons[kind],
  protection: 2,
  underling: { hitPoints: 10 },
};
