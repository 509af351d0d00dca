import { z } from 'zod';
import { label, langs } from '@shared/lang';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { fileNameOf } from '../file-name';
import { job } from '../job';
import { Destination } from './destination';
import { glimpseOf } from './glimpse';
import { readRoster } from './read-roster';
import { importChoices } from './reading';
import { fateOf, importLabel, namesakesOf, settle } from './settle';
import { blankRoster, rosterCsv, rosterJson } from './write-roster';

const lang = z.enum(langs);
const source = importChoices.extend({ base64: z.base64(), lang, fileName: z.string().default('') });

/** A preview is for checking that the file was understood, not for reading all of it. */
const mostShown = 200;

const fileTitles = {
  roster: label('characters', 'personnages'),
  blank: label('blank roster', 'modèle de personnages'),
};

export const importOperations = {
  /** Reads a file as `import.run` would, and changes nothing. */
  'import.preview': job(source, async ({ db, progress }, input) => {
    const into = new Destination(db, input.lang);
    const { drafts, problems, ...rest } = await readRoster(
      Buffer.from(input.base64, 'base64'),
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
      characters: drafts.slice(0, mostShown).map((draft, index) => ({
        ...glimpseOf(draft, rest.game, into, input.kind),
        fate: fateOf(namesakes[index], input.sameName),
      })),
      problemCount: problems.length,
      problems: problems.slice(0, mostShown),
    };
  }),

  'import.run': job(source, async ({ db, progress, backUp, commit }, input) => {
    const into = new Destination(db, input.lang);
    const reading = await readRoster(Buffer.from(input.base64, 'base64'), into, input, progress);
    await backUp();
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
      const text = await { csv: rosterCsv, json: rosterJson, blank: () => blankRoster(from) }[input.as](
        db,
        from,
        progress,
      );
      const title = `${theCampaign(db).name} - ${fileTitles[input.as === 'blank' ? 'blank' : 'roster'][input.lang]}`;
      const [extension, mime] = input.as === 'json' ? ['.json', 'application/json'] : ['.csv', 'text/csv'];
      return host.saveFile({
        name: fileNameOf(title, extension),
        mime,
        bytes: new TextEncoder().encode(text),
      });
    },
  ),
};
