import { z } from 'zod';
import { lang, rowId } from '@shared/inputs';
import { query } from '@main/campaign/operation';
import { job } from '../job';
import { packFile, readPack } from './file';
import { gather } from './gather';
import { countsOf, previewPack } from './preview';
import { packLabel, settlePack } from './settle';

const edition = z.object({ worldId: rowId, secrets: z.boolean() });
const sent = z.object({ upload: z.string() });

export const packOperations = {
  /** What `pack.export` would put in. */
  'pack.contents': query(edition, ({ db }, { worldId, secrets }) => countsOf(gather(db, worldId, secrets))),

  'pack.export': job(edition.extend({ lang }), ({ db, host }, { worldId, secrets, lang }) =>
    host.saveFile(packFile(db, gather(db, worldId, secrets), lang)),
  ),

  /** Reads a pack as `pack.import` would, and changes nothing. */
  'pack.preview': job(sent, async ({ db, uploaded, progress }, { upload }) => {
    const { pack } = await readPack(uploaded(upload), progress);
    const { game, genre, premise } = pack.world;
    return { ...previewPack(db, pack), game, genre, premise };
  }),

  'pack.import': job(sent, async ({ uploaded, progress, backUp, commit }, { upload }) => {
    const read = await readPack(uploaded(upload), progress);
    await backUp();
    return commit(packLabel, (context) => settlePack(context, read));
  }),
};
