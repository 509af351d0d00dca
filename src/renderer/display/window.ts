import { act } from '../app/call';
import { notifyProblem } from '../app/notices.svelte';

/** The desktop app opens the window itself. A browser tab has to, and reuses the one that it opened. */
export async function openPlayerWindow(): Promise<void> {
  const reply = await act('display.open', {});
  if (!reply.ok || !reply.value) return;
  const opened = window.open(reply.value, 'paravent-players', 'popup,width=1280,height=720');
  if (opened) opened.focus();
  else notifyProblem({ code: 'display.blocked' });
}
