import type { CharacterKind } from '@shared/campaign/characters';
import { label, verbatim, type Label } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import { combatFocuses, type CombatFocus, type Skill } from '@shared/rules/games';
import type { Term } from '@shared/rules/rolls';
import { sigilSheet, type SigilSheet } from '@shared/rules/sheets';
import { readFormula } from '../dice/formula';
import type { SheetRules } from '../game-system';
import { likelyReach } from '../weapon-reach';

const bonusPerLevel = 10;
const untrainedPenalty = -20;
const startingBones = 5;
const minorHitPoints = 10;
const endsInDice = /^(.*\S) +\(?(\d+d\d*(?: ?[+-] ?\d+)?)\)?$/i;

type Offer = Pick<SigilSheet, 'hitPoints' | 'initiative'>;

/** The hit points and initiative dice that a new sheet offers for these abilities. */
function offeredFor(scores: Record<string, number>): Offer {
  const { strength = 0, dexterity = 0, logic = 0 } = scores;
  return {
    hitPoints: Math.max(1, Math.ceil(strength / 2)),
    initiative: 1 + Number(dexterity >= 65) + Number(logic >= 65),
  };
}

/** Without Strength there is nothing to reckon from. */
function offerOf(scores: Record<string, number>): Offer | null {
  return scores.strength === undefined ? null : offeredFor(scores);
}

function essentials(scores: Record<string, number>, kind: CharacterKind): Partial<SigilSheet> {
  const bones = kind === 'player' ? startingBones : 0;
  const hitPoints = offerOf(scores)?.hitPoints ?? minorHitPoints;
  return { ...offeredFor(scores), hitPoints, bones, maxBones: bones };
}

function newSheet(kind: CharacterKind): SigilSheet {
  if (kind === 'extra') return sigilSheet.parse({ game: 'sigil', minor: 45, hitPoints: minorHitPoints });
  const scores = { strength: 60, dexterity: 55, logic: 50, willpower: 45 };
  return sigilSheet.parse({ game: 'sigil', scores, ...essentials(scores, kind) });
}

/** Hit points and initiative follow the abilities, until the GM sets another figure. */
function following(before: SigilSheet, after: SigilSheet): SigilSheet {
  const was = offeredFor(before.scores);
  const now = offerOf(after.scores);
  if (!now) return after;
  const follow = (key: keyof Offer): number =>
    before[key] === was[key] && after[key] === before[key] ? now[key] : after[key];
  return { ...after, hitPoints: follow('hitPoints'), initiative: follow('initiative') };
}

function combatFocusOf(focus: string): CombatFocus | undefined {
  const known = Object.keys(combatFocuses) as CombatFocus[];
  return known.find((id) => [id, ...Object.values(combatFocuses[id])].map(fold).includes(fold(focus)));
}

/** Focuses are free text, but Combat's three are the same focus in either language. */
function sameFocus(a: string, b: string): boolean {
  return (combatFocusOf(a) ?? fold(a)) === (combatFocusOf(b) ?? fold(b));
}

function offeredAbility(skill: Skill, focus: string): string {
  return skill.id === 'combat' && combatFocusOf(focus) === 'ranged' ? 'dexterity' : skill.score;
}

export function focusName(focus: string): Label {
  const known = combatFocusOf(focus);
  return known ? combatFocuses[known] : verbatim(focus);
}

function skillTerm(sheet: SigilSheet, skill: Skill, focus: string): Term {
  const held = sheet.skills.filter((line) => line.skill === skill.id);
  if (held.length === 0) {
    // A minor NPC's one percentage already stands for whatever they know.
    const amount = sheet.minor === null ? untrainedPenalty : 0;
    return { amount, name: label('untrained', 'sans formation') };
  }
  const levels = held.filter((line) => !line.focus || sameFocus(line.focus, focus)).map((line) => line.level);
  return { amount: Math.max(0, ...levels) * bonusPerLevel, name: skill.name };
}

export function resistanceOf(sheet: SigilSheet): number {
  return sheet.armour.reduce((total, { protection }) => total + protection, sheet.resistance);
}

export const sigilSheets: SheetRules<SigilSheet> = {
  create: newSheet,
  essentials,
  offered: ({ minor, scores }) => (minor === null ? offerOf(scores) : null),
  edited: following,
  checks: ({ weapons }) =>
    weapons.map(({ damage }, index) => [`weapons.${index}.damage`, () => readFormula(damage)]),
  newWeapon(typed) {
    const [, name = typed, damage = '1D'] = endsInDice.exec(typed) ?? [];
    return { name, damage, focus: likelyReach(name) };
  },
  scoreTotal: (sheet, score) => sheet.scores[score] ?? sheet.minor,
  scoreFor: offeredAbility,
  mayUse: () => true,
  skillTerm,
  bonusPerLevel: () => bonusPerLevel,
  pools: () => null,
};
