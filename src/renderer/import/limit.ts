import { importLimits } from '@shared/imports';
import { notifyProblem } from '../app/notices.svelte';

/** Refuses a file that is too big before it is read. A campaign may well be, and is told where to go instead. */
export function fitsLimit(file: Blob): boolean {
  const limit = importLimits.megabytes;
  if (file.size <= limit * 2 ** 20) return true;
  void file
    .slice(0, 100)
    .text()
    .then((start) => {
      if (start.includes('paravent-campaign')) notifyProblem({ code: 'import.isArchive' });
      else if (start.startsWith('SQLite')) notifyProblem({ code: 'import.isCampaign' });
      else notifyProblem({ code: 'import.tooBig', details: { limit } });
    });
  return false;
}
