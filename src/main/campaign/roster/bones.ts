import type { Character } from '@shared/campaign/characters';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { saveSheet, sheetOf } from './characters';

/** Negative to spend. Gives how many are left. */
export function changeBones(db: Db, character: Character, change: number): number {
  const sheet = sheetOf(character, 'sigil');
  const bones = sheet.bones + change;
  if (bones < 0) refuse('bones.tooFew', { name: character.name, left: sheet.bones });
  if (change > 0 && bones > sheet.maxBones) refuse('bones.full', { name: character.name });
  saveSheet(db, character, { ...sheet, bones });
  return bones;
}
