import { unzipSync, type UnzipOptions, type Unzipped } from 'fflate';
import { Refusal } from '@shared/problems';

/** fflate never inflates an entry past the size that it declares. A filter may refuse; `otherwise` is for a broken zip. */
export function unzip(bytes: Uint8Array, options: UnzipOptions, otherwise: () => never): Unzipped {
  try {
    return unzipSync(bytes, options);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return otherwise();
  }
}
