import { z } from 'zod';
import type { Game } from '@shared/games';
import type { SameName } from '@shared/imports';
import { label, langs, type Label } from '@shared/lang';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { skillTitle } from '@main/rules/build-test';
import { tracksOf } from '@main/rules/health';
import { scoresOf, skillsOf } from '@main/rules/rulebook';
import { fileNameOf } from '../file-name';
import { job } from '../job';
import { Destination } from './destination';
import type { Draft } from './draft';
import { readRoster } from './read-roster';
import { importChoices, type ImportChoices } from './reading';
import { fateOf, importLabel, namesakesOf, newCharacter, settle } from './settle';
import { blankRoster, rosterCsv, rosterJson } from './write-roster';

const lang = z.enum(langs);
const source = importChoices.extend({ base64: z.base64(), lang, fileName: z.string().default('') });

/** A preview is for checking that the file was understood, not for reading all of it. */
const mostShown = 200;

interface Glimpse {
  row: number;
  name: string;
  role: string;
  fate: SameName;
  figures: { name: Label; value: string }[];
}

function glimpseOf(
  draft: Draft,
  game: Game,
  into: Destination,
  { kind }: ImportChoices,
): Omit<Glimpse, 'fate'> {
  const { name, role = '', sheets } = newCharacter(draft, game, into, kind);
  const sheet = sheets[game] ?? Object.values(sheets)[0]!;
  const scores = scoresOf(into.book, sheet.game).flatMap(({ id, name: long, short }) =>
    id in sheet.scores ? [{ name: short ?? long, value: String(sheet.scores[id]) }] : [],
  );
  const health = tracksOf(sheet, into.book)
    .slice(0, 1)
    .map(({ name: track, current, max }) => ({
      name: track,
      value: current < max ? `${current}/${max}` : String(max),
    }));
  const known = skillsOf(into.book, sheet.game);
  const skills = sheet.skills.flatMap(({ skill, focus, level }) =>
    known
      .filter(({ id }) => id === skill)
      .map((found) => ({ name: skillTitle(found, focus), value: String(level) })),
  );
  return { row: draft.row, name, role, figures: [...scores, ...health, ...skills] };
}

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
      characters: drafts
        .slice(0, mostShown)
        .map((draft, index): Glimpse => ({
          ...glimpseOf(draft, rest.game, into, input),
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
