import { z } from 'zod';
import { blankCampaign, writeCampaignFile } from '@main/storage/campaign-file';
import { readArchive, restoring } from '@main/transfer/export/restore';
import { errand } from './errand';
import { freePath } from './paths';
import { withProgress } from './run-job';

export const archiveOperations = {
  /** Always makes a new campaign: no existing one is touched, and nothing is written before the last page. */
  'campaign.importArchive': errand(z.object({ text: z.string() }), (workspace, { text }) =>
    withProgress(workspace, async ({ progress }) => {
      await progress(0, 1);
      const archive = readArchive(text);
      const file = blankCampaign();
      let path: string;
      try {
        for (const [done, total] of restoring(file, archive)) await progress(done, total);
        path = freePath(workspace.campaignsFolder, archive.tables.campaign[0].name);
        writeCampaignFile(path, file);
      } finally {
        file.close();
      }
      workspace.open(path);
      return path;
    }),
  ),
};
