import type { State } from '@shared/campaign/characters';
import { frightened } from '@shared/rules/games';
import { screen } from '../app/screen.svelte';
import { openRoll } from '../rolls/panel.svelte';

export function canRecover({ ruleId }: State): boolean {
  return ruleId === frightened && screen.setting.game === 'sigil';
}

/** A Willpower test whose success ends the fright. */
export function openRecovery(characterId: number): void {
  openRoll({ characterId, score: 'willpower', recovery: true });
}
