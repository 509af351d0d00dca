import { z } from 'zod';
import { lang } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { validate } from '@main/campaign/validate';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { bytesSource, type Source } from '@main/storage/spool';
import { fileNameOf } from '../file-name';
import { job, type JobContext } from '../job';
import { Destination } from './destination';
import { glimpsesOf } from './glimpse';
import { readRoster } from './read-roster';
import { columnsInNotes, importChoices } from './reading';
import { importLabel, namesakesOf, settle, storePortraits } from './settle';
import { blankRoster, rosterCsv, rosterJson } from './write-roster';

const whole = z.object({ base64: z.base64() });
const source = importChoices.extend({
  ...whole.partial().shape,
  /** In place of `base64`, for a file that was sent in pieces. */
  upload: z.string().optional(),
  lang,
  fileName: z.string().default(''),
});

function fileOf({ uploaded }: JobContext, { upload, base64 }: z.infer<typeof source>): Source {
  if (upload !== undefined) return uploaded(upload);
  return bytesSource(Buffer.from(base64 ?? validate(whole, {}).base64, 'base64'));
}

/** A preview is for checking that the file was understood, not for reading all of it. */
const mostShown = 200;

const fileTitles = {
  roster: label('characters', 'personnages'),
  blank: label('blank roster', 'modèle de personnages'),
};

export const importOperations = {
  /** Reads a file as `import.run` would, and changes nothing. */
  'import.preview': job(source, async (context, input) => {
    const { db, progress } = context;
    const into = new Destination(db, input.lang);
    const { drafts, problems, portraits, ...rest } = await readRoster(
      fileOf(context, input),
      into,
      input,
      progress,
    );
    const namesakes = namesakesOf(db, drafts);
    return {
      ...rest,
      total: drafts.length,
      namesakes: namesakes.filter((id) => id !== undefined).length,
      kindless: drafts.some(({ profile }) => !profile.kind),
      learned: into.learned.map(({ name }) => name),
      keptInNotes: columnsInNotes({ ...rest, drafts }),
      characters: glimpsesOf(db, { ...rest, drafts: drafts.slice(0, mostShown) }, into, input),
      problemCount: problems.length,
      problems: problems.slice(0, mostShown),
    };
  }),

  'import.run': job(source, async (running, input) => {
    const { db, progress, backUp, commit } = running;
    const into = new Destination(db, input.lang);
    const reading = await readRoster(fileOf(running, input), into, input, progress);
    await backUp();
    await storePortraits(running, reading, input.sameName);
    await progress(1, 1);
    return commit(importLabel, (context) => {
      context.step.subject = input.fileName;
      return settle(context, reading, into, input);
    });
  }),

  'import.saveRoster': job(
    z.object({ as: z.enum(['csv', 'json', 'blank']), lang }),
    async ({ db, host, progress }, input) => {
      const from = new Destination(db, input.lang);
      const bytes =
        input.as === 'json'
          ? rosterJson(db, from, progress)
          : Buffer.from(input.as === 'csv' ? await rosterCsv(db, from, progress) : blankRoster(from));
      const title = `${theCampaign(db).name} - ${fileTitles[input.as === 'blank' ? 'blank' : 'roster'][input.lang]}`;
      const [extension, mime] = input.as === 'json' ? ['.json', 'application/json'] : ['.csv', 'text/csv'];
      return host.saveFile({ name: fileNameOf(title, extension), mime, bytes });
    },
  ),
};
