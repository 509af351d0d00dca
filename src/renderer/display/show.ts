import type { Input } from '@main/api';
import { act } from '../app/call';
import { notify } from '../app/notices.svelte';
import { screen } from '../app/screen.svelte';
import { isPlayerWindowOpen } from './window';
import { displayText } from './words';

function sayShown(): void {
  const t = displayText[screen.lang];
  notify(isPlayerWindowOpen() ? t.nowShown : t.readyToShow);
}

/** Puts the public side of a character, a world, a note, a picture or a session's recap on the player display. */
export async function showToPlayers(subject: Input<'display.show'>): Promise<void> {
  if ((await act('display.show', subject)).ok) sayShown();
}

export async function showPassage(at: Input<'display.showPassage'>): Promise<void> {
  if ((await act('display.showPassage', at)).ok) sayShown();
}
