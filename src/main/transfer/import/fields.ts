import { textFields, type Attitude, type TextField } from '@shared/campaign/characters';
import type { ImportedKind } from '@shared/files/imports';
import { label, verbatim } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { gameNames, generalTrack, type Game } from '@shared/rules/games';
import { bonesOf } from '@shared/rules/sheet-parts';
import { gameTraits } from '@shared/rules/traits';
import { parseJson } from './decode';
import { portableJson } from './draft';
import {
  choice,
  figure,
  inProfile,
  list,
  onSheet,
  plain,
  whole,
  wounds,
  type Codec,
  type Field,
} from './field';
import * as notations from './notations';
import { readChoice, readGauge, yesOrNo, type Choice } from './values';

const gameChoices: Choice<Game>[] = [
  { value: 'sigil', name: verbatim(gameNames.sigil), also: 'sigil ss sigilandshadow sigiletshadow' },
  { value: 'sum', name: verbatim(gameNames.sum) },
];

export const kinds: Choice<ImportedKind>[] = [
  { value: 'npc', name: label('NPC', 'PNJ'), also: 'npcminor npcmajor creature' },
  {
    value: 'player',
    name: label('Player', 'Joueur'),
    also: 'pc pj character joueuse playercharacter personnagejoueur',
  },
  { value: 'template', name: label('Template', 'Modèle') },
];

const attitudes: Choice<Attitude>[] = [
  { value: 'ally', name: label('ally', 'allié'), also: 'alliee allied' },
  { value: 'friendly', name: label('friendly', 'amical'), also: 'amicale ami amie friend' },
  { value: 'neutral', name: label('neutral', 'neutre') },
  { value: 'wary', name: label('wary', 'méfiant'), also: 'mefiante' },
  { value: 'hostile', name: verbatim('hostile'), also: 'enemy ennemi ennemie' },
];

const travels = label('(travels)', '(voyage)');

const world = figure({
  read(value, row) {
    if (Object.values(travels).includes(value)) row.set('worldId', null);
    else row.set('worldId', row.into.worldNamed(value) ?? refuse('import.unknownWorld', { value }));
  },
  write: ({ worldId }, from) => from.worldName(worldId) ?? travels[from.lang],
});

const game = figure({
  read(cell, row) {
    row.game = readChoice(cell, gameChoices);
    row.sheets[row.game] ??= {};
  },
  write: ({ sheet }) => (sheet ? gameNames[sheet.game] : ''),
});

const health = figure({
  of: 'both',
  read(cell, row) {
    const { left, full } = readGauge(cell, 1, 9999);
    row.put(gameTraits[row.game].healthField, full);
    if (left !== undefined) row.put('wounds', { [generalTrack]: full - left });
  },
  write: (character, from) =>
    plain(gameTraits[character.sheet?.game ?? from.game].healthField, 'both').write(character, from),
});

const bones = figure({
  of: 'sigil',
  read(cell, row) {
    const { left, full } = readGauge(cell, 0, 99);
    row.put('bones', left ?? full);
    row.put('maxBones', full);
  },
  write({ sheet }, { lang }) {
    const held = bonesOf(sheet);
    if (!held) return '';
    // Not `3/4`, which a spreadsheet would turn into a date.
    return held.bones === held.maxBones
      ? String(held.bones)
      : `${held.bones} ${lang === 'fr' ? 'sur' : 'of'} ${held.maxBones}`;
  },
});

const otherSheet: Codec = {
  read: (cell, row) => row.putSheets(parseJson(cell)),
  write: ({ sheets }, from) => (Object.keys(sheets).length > 0 ? portableJson(sheets, from) : ''),
};

function field(en: string, fr: string, codec: Codec, also = ''): Field {
  return { title: label(en, fr), also, ...codec };
}

function text(id: TextField, also = ''): Field {
  return { title: textFields[id].name, also, ...plain(id) };
}

/** In the order of an export, where the scores come just before `health`. */
export const fields = {
  name: field(
    'Name',
    'Nom',
    plain('name', undefined, (cell) => cell.replace(/\s*[\t\n]\s*|(?<=\p{L})[\u00a0\u202f](?=\p{L})/gu, ' ')),
    'names noms character personnage npc pnj npcname charactername fullname nomcomplet nomdupnj nomdupersonnage perso lastname surname nomdefamille',
  ),
  kind: field('Kind', 'Type', choice('kind', kinds)),
  game: field('Game', 'Jeu', game, 'system systeme'),
  world: field('World', 'Monde', world),
  playedBy: text('playedBy', 'playername playedby joueuse nomdujoueur jouepar'),
  role: text('role', 'job occupation metier profession fonction'),
  faction: text('faction', 'group groupe organisation organization'),
  attitude: field('Attitude', 'Attitude', choice('attitude', attitudes), 'disposition'),
  health: field(
    'Hit points',
    'Points de vie',
    health,
    'hp pv pdv health sante vie ptsdevie currenthp pvactuels santegenerale generalhealth',
  ),
  wounds: field('Wounds', 'Blessures', list(notations.woundNotation, wounds)),
  initiative: field('Initiative', 'Initiative', whole('initiative', 1, 20), 'init'),
  resistance: field(
    'Damage resistance',
    'Résistance aux dégâts',
    whole('resistance', 0, 99),
    'dr rd resistance',
  ),
  bones: field('Bones', 'Os', bones),
  minor: field(
    'Single percentage',
    'Pourcentage unique',
    whole('minor', 0, 999),
    'percentage pourcentage minor',
  ),
  skills: field(
    'Skills',
    'Compétences',
    list(notations.skillNotation, onSheet('skills')),
    'skill competence comp',
  ),
  talents: field('Talents', 'Talents', list(notations.talentNotation, onSheet('talents', 'sum'))),
  weapons: field('Weapons', 'Armes', list(notations.weaponNotation, onSheet('weapons')), 'weapon arme'),
  armour: field('Armour', 'Armure', list(notations.armourNotation, onSheet('armour')), 'armor armures'),
  powers: field('Powers', 'Pouvoirs', list(notations.powerNotation, onSheet('powers'), true)),
  gear: field(
    'Gear',
    'Équipement',
    list(notations.gearNotation, onSheet('gear')),
    'equipment inventory inventaire materiel',
  ),
  purse: field('Purse', 'Bourse', list(notations.purseNotation, onSheet('purse'))),
  casting: field('Casting', 'Archétype', plain('casting', 'sigil')),
  drive: field('Drive', 'Motivation', plain('drive', 'sigil')),
  background: field('Background', 'Passé', plain('background', 'sigil'), 'historique'),
  oddity: field('Oddity', 'Étrangeté', plain('oddity', 'sigil'), 'bizarrerie'),
  perks: field('Perks', 'Atouts', plain('perks', 'sigil')),
  extra: field('Is an extra', 'Figurant', choice('extra', yesOrNo, 'sum')),
  states: field(
    'States',
    'États',
    list(notations.stateNotation, inProfile('states')),
    'moods etatsdame conditions',
  ),
  mannerism: text('mannerism', 'voice voix tic maniere voiceormannerism voixoumanie'),
  want: text('want', 'want goal but objectif veut whattheywant'),
  description: text('description', 'appearance apparence publicdescription descriptionpublique'),
  secrets: text('secrets', 'secret gmsecrets secretsmj secretmj'),
  notes: text('notes', 'note gmnotes notesmj notesdumj comments comment commentaires commentaire remarques'),
  tags: field(
    'Tags',
    'Étiquettes',
    list<string>({ read: (tag) => tag, write: (tag) => tag }, inProfile('tags')),
    'motscles keywords',
  ),
  realDice: field('Real dice', 'Vrais dés', choice('realDice', yesOrNo)),
  pinned: field('Pinned', 'Épinglé', choice('pinned', yesOrNo)),
  dead: field('Dead', 'Mort', choice('dead', yesOrNo), 'morte decede'),
  archived: field('Archived', 'Archivé', choice('archived', yesOrNo)),
  otherSheet: field('Other sheet', 'Autre fiche', otherSheet),
} satisfies Record<string, Field> & Record<TextField, Field>;

export type FieldId = keyof typeof fields;
