import { rosterFormat } from '@shared/files/imports';
import type { Lang } from '@shared/language/lang';
import { games, type Game } from '@shared/rules/games';
import type { Sheets } from '@shared/rules/sheets';
import { characters, statesOf } from '@main/campaign/roster/characters';
import { scoresOf } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import { findPicture } from '@main/storage/pictures';
import type { Chunks } from '@main/storage/spool';
import { byteOrderMark, csvLines } from '../csv';
import type { Progress } from '../job';
import { keyOf, type Destination } from './destination';
import { portableJson, profile, type Profile } from './draft';
import type { Field, Written } from './field';
import { fields, type FieldId } from './fields';
import { quotedFormula } from './spreadsheet/grid';

type Outgoing = Profile & { sheets: Sheets; portrait: string | null };

const pageSize = 250;

/** Every character but the extras of fights, each passed through `write`. */
async function eachCharacter<Value>(
  db: Db,
  progress: Progress,
  write: (character: Outgoing) => Value,
): Promise<Value[]> {
  const counted = db.get<{ total: number }>("SELECT count(*) AS total FROM character WHERE kind <> 'extra'");
  const written: Value[] = [];
  for (let last: number | undefined = 0; last !== undefined;) {
    await progress(written.length, counted?.total ?? 0);
    const page = characters.where(db, "kind <> 'extra' AND id > ? ORDER BY id LIMIT ?", last, pageSize);
    for (const character of page) {
      const states = statesOf(db, character.id)
        .filter(({ duration }) => ['removed', 'persistent', 'time'].includes(duration.until))
        .map(({ ruleId, name, duration, secret }) => ({
          ruleId,
          name,
          persistent: duration.until === 'persistent',
          secret,
        }));
      const whole: Record<string, unknown> = { ...character, states };
      const own = Object.fromEntries(Object.keys(profile.shape).map((key) => [key, whole[key]])) as Profile;
      written.push(write({ ...own, sheets: character.sheets, portrait: character.portrait }));
    }
    last = page.at(-1)?.id;
  }
  return written;
}

/** A character at a time, for the sake of their portraits. */
export async function* rosterJson(db: Db, from: Destination, progress: Progress): Chunks {
  const all = await eachCharacter(db, progress, (character) => character);
  yield JSON.stringify({ ...rosterFormat, characters: [] }, null, 2).replace(/\]\n\}$/, '');
  for (const [index, character] of all.entries()) {
    const picture = character.portrait && findPicture(db, character.portrait);
    const portrait = picture ? Buffer.from(picture.bytes).toString('base64') : null;
    const text = `\n${portableJson({ ...character, portrait }, from, 2)}`;
    yield (index > 0 ? ',' : '') + text.replaceAll('\n', '\n    ');
    await progress(index, all.length);
  }
  yield `${all.length > 0 ? '\n  ' : ''}]\n}\n`;
}

function csvOf(rows: string[][], lang: Lang): string {
  // The import takes one apostrophe off, even one that the GM typed.
  const safe = rows.map((row) => row.map((cell) => (quotedFormula.test(cell) ? `'${cell}` : cell)));
  return byteOrderMark + csvLines(safe, lang);
}

type Column = Pick<Field, 'write'> & { header: string };

/** Force is one column for both games. */
function scoreColumns(played: Game[], { book, lang }: Destination): Column[] {
  const all = played.flatMap((game) =>
    scoresOf(book, game).map(({ id, name }) => ({ game, id, header: name[lang] })),
  );
  return [...Map.groupBy(all, ({ header }) => keyOf(header)).values()].map((same) => ({
    header: same[0]?.header ?? '',
    write: ({ sheet }) => String(sheet?.scores[same.find(({ game }) => game === sheet.game)?.id ?? ''] ?? ''),
  }));
}

function columnsFor(played: Game[], from: Destination, wanted: (id: FieldId) => boolean): Column[] {
  return (Object.keys(fields) as FieldId[]).filter(wanted).flatMap((id) => {
    const { title, of = 'both', write } = fields[id];
    const own = of === 'both' || played.includes(of) ? [{ header: title[from.lang], write }] : [];
    return id === 'health' ? [...scoreColumns(played, from), ...own] : own;
  });
}

/** The columns show the sheet of the game being played, or else the one that the character has. */
function asRow(character: Outgoing, from: Destination): Written {
  const game = character.sheets[from.game]
    ? from.game
    : (games.find((each) => character.sheets[each]) ?? from.game);
  const { [game]: sheet, ...others } = character.sheets;
  // The value of an aptitude that was removed from the rules has no column.
  const listed = scoresOf(from.book, game).map(({ id }) => id);
  const aside = Object.entries(sheet?.scores ?? {}).filter(([id]) => !listed.includes(id));
  const rest = aside.length > 0 ? { [game]: { scores: Object.fromEntries(aside) } } : {};
  return { ...character, sheet, sheets: { ...others, ...rest } };
}

export async function rosterCsv(db: Db, from: Destination, progress: Progress): Promise<string> {
  const all = await eachCharacter(db, progress, (character) => asRow(character, from));
  const played = games.filter((game) => game === from.game || all.some(({ sheet }) => sheet?.game === game));
  const columns = columnsFor(played, from, () => true);
  const rows = [columns.map(({ header }) => header)];
  for (const [index, character] of all.entries()) {
    if (index % pageSize === 0) await progress(index, all.length);
    rows.push(columns.map(({ write }) => write(character, from)));
  }
  return csvOf(rows, from.lang);
}

const seldomTyped: FieldId[] = [
  'game',
  'world',
  'wounds',
  'extra',
  'states',
  'realDice',
  'pinned',
  'dead',
  'archived',
  'otherSheet',
];

/** The headers for the game being played, and nothing under them. */
export function blankRoster(from: Destination): string {
  const columns = columnsFor([from.game], from, (id) => !seldomTyped.includes(id));
  return csvOf([columns.map(({ header }) => header)], from.lang);
}
