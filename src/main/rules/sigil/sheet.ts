import { label, verbatim, type Label } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import { combatFocuses, type CombatFocus, type Skill } from '@shared/rules/games';
import type { Term } from '@shared/rules/rolls';
import { sigilSheet, type SigilSheet } from '@shared/rules/sheets';

const bonusPerLevel = 10;
const untrainedPenalty = -20;
const startingBones = 5;

/** The hit points and initiative dice that a new sheet offers for these abilities. */
export function offeredFor(scores: Record<string, number>): Pick<SigilSheet, 'hitPoints' | 'initiative'> {
  const { strength = 0, dexterity = 0, logic = 0 } = scores;
  return {
    hitPoints: Math.max(1, Math.ceil(strength / 2)),
    initiative: 1 + Number(dexterity >= 65) + Number(logic >= 65),
  };
}

export function newSigilSheet(kind: 'player' | 'npc' | 'minor'): SigilSheet {
  if (kind === 'minor') return sigilSheet.parse({ game: 'sigil', minor: 45, hitPoints: 10 });
  const scores = { strength: 60, dexterity: 55, logic: 50, willpower: 45 };
  const bones = kind === 'player' ? startingBones : 0;
  return sigilSheet.parse({ game: 'sigil', scores, ...offeredFor(scores), bones, maxBones: bones });
}

function combatFocusOf(focus: string): CombatFocus | undefined {
  const known = Object.keys(combatFocuses) as CombatFocus[];
  return known.find((id) => [id, ...Object.values(combatFocuses[id])].map(fold).includes(fold(focus)));
}

/** Focuses are free text, but Combat's three are the same focus in either language. */
function sameFocus(a: string, b: string): boolean {
  return (combatFocusOf(a) ?? fold(a)) === (combatFocusOf(b) ?? fold(b));
}

export function offeredAbility(skill: Skill, focus: string): string {
  return skill.id === 'combat' && combatFocusOf(focus) === 'ranged' ? 'dexterity' : skill.score;
}

export function focusName(focus: string): Label {
  const known = combatFocusOf(focus);
  return known ? combatFocuses[known] : verbatim(focus);
}

export function sigilSkillTerm(sheet: SigilSheet, skill: Skill, focus: string): Term {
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
