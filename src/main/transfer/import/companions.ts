import { label } from '@shared/language/lang';
import { generalTrack } from '@shared/rules/games';
import type { Sheet } from '@shared/rules/sheets';
import { gameTraits } from '@shared/rules/traits';
import type { Field } from './field';
import { fields } from './fields';
import { weaponNotation } from './notations';
import type { Row } from './spreadsheet/row';
import { isNothing, readWhole } from './values';

type Weapon = Sheet['weapons'][number];

function readFirstName(cell: string, row: Row): void {
  const { name = '' } = row.profile;
  if (!`${name} `.startsWith(`${cell} `)) fields.name.read(`${cell} ${name}`.trim(), row);
}

/** Beside a maximum, plain hit points are those that are left. */
function readMostHealth(cell: string, row: Row): void {
  if (isNothing(cell)) return;
  const key = gameTraits[row.game].healthField;
  const { [key]: left, wounds = {} } = row.sheets[row.game] ?? {};
  if (typeof left !== 'number') {
    fields.health.read(cell, row);
    return;
  }
  // A cell such as `17/23` has given the maximum already, and the two must agree.
  const wounded = generalTrack in (wounds as object);
  const most = readWhole(cell, left, wounded ? left : 9999);
  row.put(key, most);
  if (most > left) row.put('wounds', { [generalTrack]: most - left });
}

/** It is a weapon's only when the row has just one, which gives no damage of its own. */
function readDamage(cell: string, row: Row): void {
  if (isNothing(cell)) return;
  const sheet = row.sheets[row.game] ?? {};
  const [weapon, ...others] = (sheet.weapons ?? []) as Weapon[];
  if (!weapon || others.length > 0 || ('damage' in weapon ? weapon.damage : weapon.power)) {
    row.keep(cell);
    return;
  }
  const reach = 'focus' in weapon ? weapon.focus : weapon.reach;
  row.put('weapons', [weaponNotation.read(`${weapon.name} (${cell}, ${reach})`, row)]);
  sheet.weapons = (sheet.weapons as Weapon[]).slice(1);
}

/** Columns that complete another, and are read after it. An export has no use for them. */
export const companions: Record<string, Omit<Field, 'write'>> = {
  firstName: { title: label('First name', 'Prénom'), also: 'givenname forename', read: readFirstName },
  mostHealth: {
    title: label('Maximum hit points', 'Points de vie maximum'),
    also: 'maxhp hpmax pvmax maxpv pdvmax pointsdeviemax maxhitpoints santemax maxhealth',
    of: 'both',
    read: readMostHealth,
  },
  damage: {
    title: label('Weapon damage', 'Dégâts de l’arme'),
    also: 'damage dmg degats degat dommages',
    of: 'both',
    read: readDamage,
  },
};
