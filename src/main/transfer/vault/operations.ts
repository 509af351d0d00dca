import { z } from 'zod';
import { checkVault } from '@shared/files/vaults';
import { lang } from '@shared/inputs';
import { query } from '@main/campaign/operation';
import { job, type JobContext } from '../job';
import { sentFolder, type Folder } from './in/folder';
import { importVault } from './in/import-vault';
import { previewVault } from './in/preview';
import { readVault } from './in/read';
import { vaultChoices } from './in/settle';
import { zipFolder } from './in/zip';
import { exportVault } from './out/export-vault';
import { layOut } from './out/layout';

const source = z.object({
  upload: z.string(),
  /** Every file of the folder. The upload holds those that can be read, end to end. Left out, it is a zip. */
  files: z.array(z.object({ path: z.string().max(4096), size: z.int().min(0) })).optional(),
  fileName: z.string().default(''),
});

async function folderOf(
  { uploaded }: JobContext,
  { upload, files, fileName }: z.infer<typeof source>,
): Promise<Folder> {
  if (!files) return zipFolder(uploaded(upload), fileName);
  checkVault(files);
  return sentFolder(uploaded(upload), files);
}

const edition = z.object({ lang, players: z.boolean().default(false) });

export const vaultOperations = {
  /** Reads a vault as `vault.import` would, and changes nothing. */
  'vault.preview': job(source, async (context, input) => {
    const vault = await readVault(await folderOf(context, input), context.progress);
    return previewVault(context.db, vault, context.progress);
  }),

  'vault.import': job(source.extend(vaultChoices.shape), async (context, input) =>
    importVault(context, await folderOf(context, input), input),
  ),

  /** The notes and pages that `vault.export` would write. */
  'vault.contents': query(edition, ({ db }, input) => layOut(db, input).pages.map(({ path }) => path)),

  'vault.export': job(edition, (context, input) => context.host.saveFile(exportVault(context, input))),
};
