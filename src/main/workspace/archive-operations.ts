import { rmSync } from 'node:fs';
import { z } from 'zod';
import { noInput } from '@shared/inputs';
import { validate } from '@main/campaign/validate';
import { bytesSource } from '@main/storage/spool';
import { openArchive } from '@main/transfer/archive/read-archive';
import { restoreArchive } from '@main/transfer/archive/restore';
import { onWorkspace } from './operation';
import { freePath } from './paths';
import { withProgress } from './run-job';

const whole = z.object({ text: z.string() });
const sent = z.object({ upload: z.string() });

export const archiveOperations = {
  /** Gives the `upload` that an import takes in place of a whole file. */
  'upload.begin': onWorkspace(noInput, ({ uploads }) => uploads.begin()),

  'upload.add': onWorkspace(sent.extend({ base64: z.base64() }), ({ uploads }, { upload, base64 }) =>
    uploads.add(upload, Buffer.from(base64, 'base64')),
  ),

  'upload.drop': onWorkspace(sent, ({ uploads }, { upload }) => uploads.drop(upload)),

  /** Always makes a new campaign: no existing one is touched, and it has no name before the last page. */
  'campaign.importArchive': onWorkspace(whole.extend(sent.shape).partial(), (workspace, input) => {
    const source =
      input.upload === undefined
        ? bytesSource(Buffer.from(validate(whole, input).text))
        : workspace.uploads.get(input.upload);
    return withProgress(workspace, async ({ progress, refuseIfCancelled }) => {
      await progress(0, 1);
      const archive = await openArchive(source, progress);
      const path = freePath(workspace.campaignsFolder, archive.name);
      await restoreArchive(archive, path, progress);
      try {
        refuseIfCancelled();
      } catch (cancelled) {
        rmSync(path, { force: true });
        throw cancelled;
      }
      workspace.open(path);
      return path;
    });
  }),
};
