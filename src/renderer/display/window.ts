import { act } from '../app/call';
import { notifyProblem } from '../app/notices.svelte';

/** The desktop app does not say when its window closes. */
let latest: Pick<Window, 'closed'> | null = null;

/** As far as this page knows. */
export function isPlayerWindowOpen(): boolean {
  return latest?.closed === false;
}

/** The desktop app opens the window itself. A browser tab has to, and reuses the one that it opened. */
export async function openPlayerWindow(): Promise<void> {
  const reply = await act('display.open', {});
  if (!reply.ok) return;
  if (!reply.value) {
    latest = { closed: false };
    return;
  }
  const opened = window.open(reply.value, 'paravent-players', 'popup,width=1280,height=720');
  latest = opened;
  if (opened) opened.focus();
  else notifyProblem({ code: 'display.blocked' });
}
