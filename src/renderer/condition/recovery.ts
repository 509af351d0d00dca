import type { State } from '@shared/campaign/characters';
import { screen } from '../app/screen.svelte';
import { openRoll } from '../rolls/panel.svelte';

export function canRecover({ ruleId }: State): boolean {
  return ruleId === screen.setting[screen.setting.game].recovery?.from;
}

/** The test whose success ends the state. */
export function openRecovery(characterId: number): void {
  openRoll({ characterId, ...screen.setting[screen.setting.game].recovery?.request });
}
