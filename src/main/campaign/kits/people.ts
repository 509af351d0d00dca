import { weaponKindNames, type Calling, type WeaponKind } from '@shared/campaign/kits';
import { strengthNames, type Strength } from '@shared/campaign/roster';
import type { Die } from '@main/rules/dice/dice';
import type { Outfit } from '@main/rules/npc-sheet';
import { likelyReach } from '@main/rules/weapon-reach';
import { blanksIn } from './blanks';
import type { Kit, Row } from './kit';
import { readRole, withBrackets, type Role } from './roles';
import { readerOf, type TableId } from './table-names';

export type Gender = 'men' | 'women';

export const strengthOf = readerOf(strengthNames);
const weaponKindOf = readerOf(weaponKindNames);

const longestName = 200;

export function oneOf<Item>(items: readonly Item[], die: Die): Item {
  return items[items.length > 1 ? die(items.length) - 1 : 0] as Item;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

function asName(text: string): string {
  return capitalised(text).slice(0, longestName);
}

/** For someone who is in no invented world, where a blank could be filled. */
export function plainRow(kit: Kit, id: TableId, die: Die): string {
  const [text = ''] = kit.draw(id, die, ({ parts }) => blanksIn(parts.join()).length === 0).parts;
  return blanksIn(text).length > 0 ? '' : text;
}

/** `taken` holds the words of the names in use: players tell NPCs apart by those, and so does the command bar. */
export function drawName(kit: Kit, gender: Gender, taken: Set<string>, die: Die): string {
  const isFree = ({ parts: [name = ''] }: Row): boolean =>
    !taken.has(name) && !taken.has(name.replace(/ .*/, ''));
  const table = kit.nearest(gender, 'names') ?? gender;
  const tables: TableId[] = table === 'names' ? [table] : [table, 'familyNames'];
  return asName(tables.map((id) => kit.draw(id, die, isFree).parts[0]).join(' '));
}

export function wordsTaken(names: string[]): Set<string> {
  return new Set(names.flatMap((name) => [name.replace(/ .*/, ''), name.replace(/^\S+ /, '')]));
}

export function formOf({ forms }: Role, gender: Gender): string {
  return (gender === 'women' ? forms.at(-1) : forms[0]) ?? '';
}

function readWeapon(written: string): NonNullable<Outfit['weapon']> {
  const [name, kind] = withBrackets(written, weaponKindOf);
  return { name: asName(name), kind: kind ?? likelyReach(name) };
}

/** Most callings carry something small, in case. */
const arms: Partial<Record<Calling, WeaponKind[]>> = {
  fighter: ['melee', 'melee', 'ranged'],
  brute: ['heavy', 'melee'],
  shooter: ['long', 'ranged'],
  scout: ['long', 'ranged', 'light'],
  leader: ['melee', 'ranged'],
  investigator: ['ranged', 'light'],
  pilot: ['ranged', 'light'],
};

function armourFor(kit: Kit, calling: Calling, strength: Strength, die: Die): string | undefined {
  const wearers: Record<Strength, Calling[]> = {
    weak: [],
    ordinary: [],
    skilled: ['fighter'],
    formidable: ['fighter', 'brute', 'shooter', 'leader'],
  };
  return wearers[strength].includes(calling) ? asName(plainRow(kit, 'armour', die)) : undefined;
}

export function drawOutfit(kit: Kit, calling: Calling, strength: Strength, die: Die): Outfit {
  if (calling === 'beast') return { calling, strength, gear: [] };
  const kind = oneOf(arms[calling] ?? ['light'], die);
  const [weapon = ''] = kit.draw(
    'weapons',
    die,
    ({ parts: [name = ''] }) => readWeapon(name).kind === kind,
  ).parts;
  return {
    calling,
    strength,
    weapon: weapon ? readWeapon(weapon) : undefined,
    armour: armourFor(kit, calling, strength, die),
    gear: [asName(plainRow(kit, 'gear', die))].filter(Boolean),
  };
}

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
  const armour = armourFor(kit, calling, strength, die);
  return { calling, strength, weapon, armour, gear: [], foe: true };
}
