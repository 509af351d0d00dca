import { z } from 'zod';
import { exportFormats } from '@shared/files/exports';
import { lang, name, noInput, rowId } from '@shared/inputs';
import { describe } from '@shared/journal/entry';
import { query } from '@main/campaign/operation';
import { entries } from '@main/campaign/sessions/entries';
import { sessionHeadings } from '@main/campaign/sessions/sessions';
import { publicFacts } from '@main/campaign/visibility/public-entries';
import { fileNameOf } from '../file-name';
import { job } from '../job';
import { makeExport } from './make-export';
import { previewOf } from './preview';

const paper = z.enum(['A4', 'Letter']).default('A4');

const request = z.object({
  scope: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('campaign') }),
    z.object({ kind: z.enum(['session', 'stay']), id: rowId }),
  ]),
  format: z.enum(exportFormats),
  lang,
  players: z.boolean().default(false),
  storyOnly: z.boolean().default(false),
  paper,
});

export const exportOperations = {
  /** What can be exported, latest first. */
  'export.scopes': query(noInput, ({ db }) => ({
    sessions: sessionHeadings(db),
    stays: db.all<{ id: number; world: string; firstDay: string }>(
      'SELECT stay.id, name AS world, firstDay FROM stay JOIN world ON world.id = worldId ORDER BY firstDay DESC, stay.id DESC',
    ),
  })),

  'export.preview': job(request, previewOf),

  'export.save': job(request, async (context, input) => {
    const file = await makeExport(context, input);
    if (input.format !== 'pdf') return context.host.saveFile(file);
    return context.host.print(file, input.paper);
  }),

  /** What the window shows a printer: the characters' cards. Electron's own print dialog can fail on Linux. */
  'export.window': job(z.object({ name, paper }), ({ host }, input) =>
    host.printWindow(fileNameOf(input.name, '.pdf'), input.paper),
  ),

  /** One entry for Discord, as the players may read it. A secret one is copied only because the GM chose it. */
  'export.entry': job(z.object({ id: rowId, lang }), async ({ db }, { id, lang }) => {
    const entry = entries.get(db, id);
    const { secret, struck } = entry;
    const description = describe(publicFacts(entry) ?? entry.facts, lang);
    const { DiscordParts } = await import('./text/discord');
    const parts = new DiscordParts(lang);
    parts.addAlone({ description, secret: false, starred: false, struck });
    return { text: parts.finish().join('\n'), secret };
  }),
};
