import type { WeaponKind } from '@shared/campaign/kits';
import type { SumSheet, SumWeapon } from '@shared/rules/sheets';
import type { NpcRules } from '../game-system';

const weapons: Record<WeaponKind, Partial<SumWeapon>> = {
  light: { reach: 'melee', power: 1, initiative: 1 },
  melee: { reach: 'melee', power: 2 },
  heavy: { reach: 'melee', power: 3, initiative: -2 },
  ranged: { reach: 'ranged', power: 2 },
  long: { reach: 'ranged', power: 3, initiative: -1 },
};

export const sumNpcs: NpcRules<SumSheet> = {
  typicalScore: { weak: 25, ordinary: 35, skilled: 50, formidable: 65 },
  // Riding is in none, since most worlds have no horses.
  callings: {
    fighter: { scores: ['strength', 'agility'], skills: ['athletics', 'intimidation', 'searching'] },
    brute: { scores: ['strength', 'endurance'], skills: ['intimidation', 'athletics', 'survival'] },
    shooter: { scores: ['agility', 'perception'], skills: ['stealth', 'tracking', 'athletics'] },
    scout: { scores: ['perception', 'endurance'], skills: ['tracking', 'survival', 'stealth'] },
    thief: { scores: ['agility', 'perception'], skills: ['stealth', 'lockpicking', 'deceit'] },
    trader: { scores: ['empathy', 'perception'], skills: ['bargaining', 'deceit', 'searching'] },
    talker: { scores: ['empathy', 'reasoning'], skills: ['persuasion', 'deceit', 'languages'] },
    leader: { scores: ['empathy', 'reasoning'], skills: ['persuasion', 'intimidation', 'bargaining'] },
    investigator: { scores: ['perception', 'reasoning'], skills: ['searching', 'research', 'persuasion'] },
    scholar: { scores: ['reasoning', 'perception'], skills: ['research', 'languages', 'searching'] },
    healer: { scores: ['reasoning', 'empathy'], skills: ['medicine', 'first-aid', 'research'] },
    mystic: { scores: ['reasoning', 'empathy'], skills: ['occultism', 'persuasion', 'research'] },
    artisan: { scores: ['agility', 'reasoning'], skills: ['crafting', 'engineering', 'bargaining'] },
    pilot: { scores: ['agility', 'perception'], skills: ['piloting', 'survival', 'crafting'] },
    performer: { scores: ['empathy', 'agility'], skills: ['performing', 'deceit', 'athletics'] },
    worker: { scores: ['endurance', 'strength'], skills: ['athletics', 'crafting', 'bargaining'] },
    beast: { scores: ['strength', 'perception'], skills: ['tracking', 'athletics', 'stealth'] },
  },
  foeSkills: [],
  scoreLike: (aptitude) => aptitude,
  focusFor: () => '',
  weapon: (kind) => weapons[kind],
  protection: 1,
  underling: { extra: true },
};
