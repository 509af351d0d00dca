import { label, type Label } from '../language/lang';

/** What a role is good at, whatever the genre and the game. These words are written in kits, so none ever changes. */
export const callingNames = {
  fighter: label('fighter', 'combattant'),
  brute: label('brute', 'brute'),
  shooter: label('shooter', 'tireur'),
  scout: label('scout', 'éclaireur'),
  thief: label('thief', 'voleur'),
  trader: label('trader', 'marchand'),
  talker: label('talker', 'beau parleur'),
  leader: label('leader', 'chef'),
  investigator: label('investigator', 'enquêteur'),
  scholar: label('scholar', 'érudit'),
  healer: label('healer', 'soigneur'),
  mystic: label('mystic', 'mystique'),
  artisan: label('artisan', 'artisan'),
  pilot: label('pilot', 'pilote'),
  performer: label('performer', 'artiste'),
  worker: label('worker', 'travailleur'),
  beast: label('beast', 'bête'),
} satisfies Record<string, Label>;
export type Calling = keyof typeof callingNames;

/** `ranged` is a sidearm, and `long` a shoulder weapon. */
export const weaponKindNames = {
  light: label('light', 'légère'),
  melee: label('melee', 'mêlée'),
  heavy: label('heavy', 'lourde'),
  ranged: label('ranged', 'distance'),
  long: label('long', 'longue'),
} satisfies Record<string, Label>;
export type WeaponKind = keyof typeof weaponKindNames;

export interface Genre {
  /** `cyberpunk`, or `note:12` for a kit of the campaign's own. */
  id: string;
  name: string;
  own: boolean;
}
