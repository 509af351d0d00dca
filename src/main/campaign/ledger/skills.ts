import type { Character } from '@shared/campaign/characters';
import type { LedgerLine } from '@shared/campaign/worlds';
import { verbatim } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Game } from '@shared/rules/games';
import type { WorldSkill } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import { topLevel } from '@main/rules/advances';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { characters, saveSheet, sheetOf } from '../roster/characters';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { ledgerLines, payForSkill, settleSkill } from './ledger';

/** On whichever sheet; 0 without the skill. */
export function levelOf({ sheets }: Character, skillId: string): number {
  const lines = Object.values(sheets).flatMap(({ skills }) => skills);
  return Math.max(0, ...lines.filter(({ skill }) => skill === skillId).map(({ level }) => level));
}

function without(sheet: Sheet, skillId: string): Sheet['skills'] {
  return sheet.skills.filter(({ skill }) => skill !== skillId);
}

/** Raises a world's own skill to `level`, for dream points. */
export function buySkill(
  context: Context,
  characterId: number,
  game: Game,
  skill: WorldSkill,
  level: number,
): LedgerLine {
  const { db } = context;
  const character = characters.get(db, characterId);
  const sheet = sheetOf(character, game);
  if (level > topLevel) refuse('ledger.topLevel', { name: character.name, limit: topLevel });
  const line = payForSkill(context, character, skill, {
    game,
    from: levelOf(character, skill.id),
    to: level,
  });
  saveSheet(db, character, {
    ...sheet,
    skills: [...without(sheet, skill.id), { skill: skill.id, focus: '', level }],
  });
  return line;
}

export function giveUpSkill(
  context: Context,
  characterId: number,
  skill: WorldSkill,
  kind: 'refund' | 'loss',
): void {
  const { db } = context;
  const character = characters.get(db, characterId);
  settleSkill(context, character, skill, levelOf(character, skill.id), kind);
  Object.values(character.sheets).reduce(
    (saved, sheet) => saveSheet(db, saved, { ...sheet, skills: without(sheet, skill.id) }),
    character,
  );
}

/** For a refund or a loss whose line is being deleted: the skill comes back, if it can still be rolled here. */
export function restoreSkill(db: Db, { id, characterId, kind, skillId, level }: LedgerLine): void {
  if (!skillId || kind === 'purchase') return;
  const later = ledgerLines.where(db, 'characterId = ? AND skillId = ? AND id > ?', characterId, skillId, id);
  // Or the same levels would have been paid for twice.
  const boughtAgain = later.find((line) => line.kind === 'purchase');
  if (boughtAgain)
    refuse('ledger.raisedSince', { name: boughtAgain.advance?.name ?? verbatim(boughtAgain.reason) });
  const skill = rulebookOf(db).worldSkills.find((each) => each.id === skillId);
  if (!skill || !level || later.length > 0) return;
  const character = characters.get(db, characterId);
  const sheet = character.sheets[currentWorld(db).game];
  if (sheet && levelOf(character, skill.id) === 0)
    saveSheet(db, character, { ...sheet, skills: [...sheet.skills, { skill: skill.id, focus: '', level }] });
}
