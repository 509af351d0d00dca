import type { Problem } from '@shared/problems';
import { fetchedAhead } from './code.svelte';
import { screen } from './screen.svelte';

// The wording of every refusal would be a tenth of the Table's script.
const wordings = fetchedAhead(() => import('@shared/problems'));

/** In the screen's language. Empty for the moment that its wording takes to come. */
export function explained(problem: Problem): string {
  return wordings.current?.explain(problem, screen.lang) ?? (wordings.error ? problem.code : '');
}
