import type { Attempt } from '@shared/problems';
import type { BlowChange } from '@main/campaign/fights/blows';
import { act } from '../app/call';
import { notify } from '../app/notices.svelte';
import { screen } from '../app/screen.svelte';
import { rollPanelText } from './words';

/** The attack that a correction changed may be long gone from the screen, so what became of it is said. */
export function sayChange(reply: Attempt<{ attack: BlowChange | null }>): void {
  if (!reply.ok || !reply.value.attack) return;
  const t = rollPanelText[screen.lang].blows;
  const { target, blow, damage, health } = reply.value.attack;
  const outcome = blow === 'hit' ? t.hit(damage) : t[blow];
  const effect =
    health > 0 ? t.regains(target, health) : health < 0 ? t.loses(target, -health) : t.same(target);
  notify(blow === 'awaited' ? outcome : `${outcome} ${effect}`);
}

export async function overruleBlow(entryId: number, hit: boolean): Promise<void> {
  sayChange(await act('blow.overrule', { entryId, hit }));
}
