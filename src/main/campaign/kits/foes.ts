import type { Calling } from '@shared/campaign/kits';
import type { Strength } from '@shared/campaign/roster';
import type { Die } from '@main/rules/dice/dice';
import type { Outfit } from '@main/rules/npc-sheet';
import type { Kit } from './kit';
import { drawArmour, readWeapon } from './outfits';
import { asName, strengthOf } from './people';
import { readRole } from './roles';

/** A row of a kit's foes, in plain words. */
export interface Foe {
  name: string;
  calling: Calling;
  strength: Strength;
  weapon: Outfit['weapon'];
  tactics: string;
}

export function readFoe([role = '', strength = '', weapon = '', tactics = '']: string[]): Foe {
  const { forms, calling } = readRole(role);
  return {
    name: asName(forms[0] ?? ''),
    calling,
    strength: strengthOf(strength) ?? 'ordinary',
    weapon: weapon ? readWeapon(weapon) : undefined,
    tactics,
  };
}

export function outfitOfFoe(kit: Kit, { calling, strength, weapon }: Foe, die: Die): Outfit {
  const armour = drawArmour(kit, calling, strength, die);
  return { calling, strength, weapon, armour, gear: [], foe: true };
}
