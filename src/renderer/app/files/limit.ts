import { importLimits, problemOfLargeFile, signatureLength } from '@shared/files/imports';
import { notifyProblem } from '../notices.svelte';

/** Refuses a file that is too big before it is read. A campaign may well be, and is told where to go instead. */
export async function fitsLimit(file: Blob, kind: 'rules' | 'characters'): Promise<boolean> {
  const limit = importLimits.megabytes;
  if (file.size <= limit * 2 ** 20) return true;
  const problem = problemOfLargeFile(await file.slice(0, signatureLength).text());
  if (!problem && kind === 'characters') return true;
  notifyProblem(problem ?? { code: 'import.tooBig', details: { limit } });
  return false;
}
