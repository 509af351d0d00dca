import { weaponKindNames, type Calling, type WeaponKind } from '@shared/campaign/kits';
import type { Strength } from '@shared/campaign/roster';
import { wordsOf } from '@shared/language/text';
import { oneOf, type Die } from '@main/rules/dice/dice';
import type { Outfit } from '@main/rules/npc-sheet';
import { likelyReach } from '@main/rules/weapon-reach';
import { blanksIn } from './blanks';
import type { Kit, Row } from './kit';
import { asName, plainRow } from './people';
import { withBrackets } from './roles';
import { readerOf } from './table-names';

// A kit does not say who carries what, so that a GM's tables stay plain lists. It is told from usual words, in both languages.

const weaponKindOf = readerOf(weaponKindNames);

const usualThings: Partial<Record<Calling, string>> = {
  fighter: 'whistle torch cartridge bullet sifflet torche cartouche balle',
  brute: 'flask rum powder dynamite flasque tafia poudre',
  shooter: 'cartridge bullet spyglass glasses powder cartouche balle vue jumelle poudre',
  scout: 'rope lariat map chart compass spyglass glasses drone corde lasso plan boussole vue jumelle',
  thief:
    'key lockpick grapnel fingerprint fingertip glove jammer cutter badge cle passe grappin empreinte ongle gant brouilleur pince decoupeur',
  trader: 'scales ledger flask tonic dice balance registre flasque elixir',
  talker: 'card deck dice identity family pardon letter jeu identite genealogique indulgence lettre papier',
  leader: 'letter flask spyglass glasses lettre flasque vue jumelle',
  investigator:
    'notebook camera recorder scanner poster star carnet instantane magnetophone detecteur avis etoile presse',
  scholar: 'book notebook grimoire translator letter livre recueil carnet traducteur papier',
  healer:
    'bandage aid medical surgeon scalpel salve wound tonic draught bande trousse chirurgien onguent plaie elixir somnifere',
  mystic: 'holy candle pendulum tarot grimoire chalk stake amulet benite bougie pendule craie pieu amulette',
  artisan: 'tool tape cutter welding console wrench outil adhesif pince decoupeur chalumeau',
  pilot: 'chart octant compass beacon transponder belaying boussole balise transpondeur cabillot',
  performer: 'lute fiddle mask riddle parrot luth violon masque devinette perroquet',
  worker: 'rope lamp lantern loaf sickle belaying corde lampe lanterne miche serpe cabillot',
};

/** A kit gives the price of these too, but nobody has them in a pocket. */
const notCarried = `night bed bath bowl plate week cover claim leg mule horse warhorse goose wagon cart hearse car
  motorbike boat longboat sloop skiff trunk crate swivel saddle van bicycle tricycle automaton
  nuit lit bain bol assiette semaine concession jambe cheval destrier oie chariot charrette corbillard voiture
  moto barque chaloupe esquif malle caisse pierrier selle camionnette velo automate`;

const handguns = 'pistol revolver shooter pistolet coup';

/** Those who do not live by fighting carry something small, in case. */
const arms: Partial<Record<Calling, WeaponKind[]>> = {
  fighter: ['melee', 'melee', 'ranged'],
  brute: ['heavy', 'melee'],
  shooter: ['long', 'ranged'],
  scout: ['light', 'ranged'],
  leader: ['light', 'ranged'],
  investigator: ['light', 'ranged'],
  pilot: ['light', 'ranged'],
};

/** Roles that are known by their weapon. */
const armedRoles: [WeaponKind, string][] = [
  ['long', 'archer sniper hunter poacher musketeer archere chasseur chasseuse braconnier mousquetaire'],
  ['ranged', 'gunslinger gunman cop police sheriff pistolero flic policier policiere gendarme sherif'],
  ['melee', 'knight duellist swordsman chevalier chevaliere duelliste bretteur bretteuse'],
];

function says(text: string, words = ''): boolean {
  const listed = words.split(/\s+/);
  return wordsOf(text).some((word) => listed.includes(word) || listed.includes(word.replace(/(?<=.)s$/, '')));
}

type Wish = (row: Row) => boolean;

/** Nothing of another's trade, and at best something of their own. */
function wishesOf(calling: Calling): [Wish, Wish] {
  const isOwn: Wish = ({ parts: [name = ''] }) => says(name, usualThings[calling]);
  return [(row) => isOwn(row) || !says(row.parts[0] ?? '', Object.values(usualThings).join(' ')), isOwn];
}

export function readWeapon(written: string): NonNullable<Outfit['weapon']> {
  const [name, kind] = withBrackets(written, weaponKindOf);
  return { name: asName(name), kind: kind ?? likelyReach(name) };
}

function drawWeapon(kit: Kit, role: string, calling: Calling, die: Die): Outfit['weapon'] {
  const fights = ['fighter', 'brute', 'shooter'].includes(calling);
  const [known] = armedRoles.find(([, roles]) => says(role, roles)) ?? [];
  const wanted = known ?? oneOf(arms[calling] ?? ['light'], die);
  const weaponOf = ({ parts: [name = ''] }: Row): ReturnType<typeof readWeapon> => readWeapon(name);
  const isSmall: Wish = (row) => {
    const { name, kind } = weaponOf(row);
    return kind === 'light' || (kind === 'ranged' && says(name, handguns));
  };
  const isWanted: Wish = (row) => weaponOf(row).kind === wanted;
  const wishes = fights || known ? [isWanted] : [isSmall, wishesOf(calling)[0], isWanted];
  const row = kit.draw('weapons', die, ...wishes);
  return row.parts[0] ? weaponOf(row) : undefined;
}

function drawGear(kit: Kit, calling: Calling, die: Die): string[] {
  const isCarried: Wish = ({ parts: [name = ''] }) =>
    name !== '' && blanksIn(name).length === 0 && !says(name, notCarried);
  const row = kit.draw('gear', die, isCarried, ...wishesOf(calling));
  return isCarried(row) ? [asName(row.parts[0] ?? '')] : [];
}

export function drawArmour(kit: Kit, calling: Calling, strength: Strength, die: Die): string | undefined {
  const wearers: Record<Strength, Calling[]> = {
    weak: [],
    ordinary: [],
    skilled: ['fighter'],
    formidable: ['fighter', 'brute', 'shooter', 'leader'],
  };
  return wearers[strength].includes(calling) ? asName(plainRow(kit, 'armour', die)) : undefined;
}

export function drawOutfit(kit: Kit, role: string, calling: Calling, strength: Strength, die: Die): Outfit {
  if (calling === 'beast') return { calling, strength, gear: [] };
  return {
    calling,
    strength,
    weapon: drawWeapon(kit, role, calling, die),
    armour: drawArmour(kit, calling, strength, die),
    gear: drawGear(kit, calling, die),
  };
}
