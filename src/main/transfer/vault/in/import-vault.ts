import { checkVault } from '@shared/files/vaults';
import type { VaultCounts } from '@shared/messages/vaults';
import { hasPicture, storePicture, type Picture } from '@main/storage/pictures';
import type { JobContext } from '../../job';
import type { Folder } from './folder';
import { readVault } from './read';
import { settleVault, vaultLabel, type VaultChoices } from './settle';

/** All that an import needs of a job, and that the command line can give too. */
export type Importing = Pick<JobContext, 'db' | 'progress' | 'commit' | 'backUp'>;

/** In bytes. A commit waits for the disk, so small pictures share one. */
const batchSize = 8 * 2 ** 20;

/** Pictures are outside undo, and are stored as they are read. All the rest is one step. */
export async function importVault(
  { db, progress, commit, backUp }: Importing,
  folder: Folder,
  choices: VaultChoices,
): Promise<VaultCounts> {
  checkVault(folder.files);
  await backUp();
  const batch: Picture[] = [];
  let size = 0;

  function store(): void {
    if (batch.length > 0) commit(null, () => batch.splice(0).map((picture) => storePicture(db, picture)));
    size = 0;
  }

  const vault = await readVault(folder, progress, (picture, hash) => {
    if (hasPicture(db, hash)) return;
    batch.push(picture);
    if ((size += picture.bytes.length) >= batchSize) store();
  });
  store();
  await progress(1, 1);
  return commit(vaultLabel, (context) => settleVault(context, vault, choices));
}
