import { importLimits } from '@shared/imports';
import { notifyProblem } from '../app/notices.svelte';

/** Refuses a file that is too big before any of it is read. */
export function fitsLimit({ size }: Blob): boolean {
  const limit = importLimits.megabytes;
  const fits = size <= limit * 2 ** 20;
  if (!fits) notifyProblem({ code: 'import.tooBig', details: { limit } });
  return fits;
}
