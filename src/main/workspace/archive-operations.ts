import { z } from 'zod';
import { readArchive, restoreArchive } from '@main/transfer/export/restore';
import { errand } from './errand';
import { createAndOpen } from './operations';

export const archiveOperations = {
  /** Always makes a new campaign: no existing one is touched. */
  'campaign.importArchive': errand(z.object({ text: z.string() }), (workspace, { text }) => {
    const archive = readArchive(text);
    return createAndOpen(workspace, archive.tables.campaign[0].name, (file) => restoreArchive(file, archive));
  }),
};
