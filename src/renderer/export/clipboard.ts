import { notifyProblem } from '../app/notices.svelte';

/** Says so, and gives false, when the system refuses. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    notifyProblem({ code: 'clipboard.refused' });
    return false;
  }
}
