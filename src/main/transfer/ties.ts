import { escapeMarkdown, writeLink, type Note } from '@shared/campaign/notes';
import { isPageKind, type End } from '@shared/campaign/places';
import type { Edition } from '@shared/files/exports';
import { clocksOf } from '@main/campaign/places/clocks';
import { peopleOnPage } from '@main/campaign/places/people';
import { relationViews } from '@main/campaign/places/views';
import type { Db } from '@main/storage/db';
import { chronicleText } from './export/chronicle/words';

// What an export says of relations, places and factions. It is written as a note is, and so goes wherever one can.

type Writing = Pick<Edition, 'lang' | 'players'> & { db: Db };

function listOf(lines: string[]): string {
  return lines.map((line) => `- ${line}`).join('\n');
}

function secretly(title: string, lines: string[]): string {
  return lines.length > 0 ? `[!secret] ${escapeMarkdown(title)}\n${listOf(lines)}`.replace(/^/gm, '> ') : '';
}

function joinBlocks(blocks: string[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** Each once, as a sentence. The players get those that are public, once they know both ends. */
export function relationsMarkdown({ db, lang, players }: Writing, ...things: End[]): string {
  const all = [
    ...new Map(things.flatMap((thing) => relationViews(db, thing)).map((one) => [one.id, one])).values(),
  ];
  const sentences = (known: boolean): string[] =>
    all
      .filter((relation) => relation.known === known)
      .map(({ from, words, to }) => `${writeLink(from)} ${escapeMarkdown(words)} ${writeLink(to)}`);
  return joinBlocks([
    listOf(sentences(true)),
    players ? '' : secretly(chronicleText[lang].relations, sentences(false)),
  ]);
}

/** The want, the people and the clocks of a place or a faction, which are all the GM's alone. */
export function pageMarkdown(
  { db, lang, players }: Writing,
  page: Pick<Note, 'id' | 'kind' | 'title' | 'want'>,
): string {
  if (players || !isPageKind(page.kind)) return '';
  const t = chronicleText[lang];
  const people = peopleOnPage(db, page).map(({ id, name }) => writeLink({ kind: 'character', id, name }));
  const lines = [
    page.want && `${t.wants}${t.colon}${escapeMarkdown(page.want)}`,
    people.length > 0 ? `${t.peopleOf[page.kind]}${t.colon}${people.join(', ')}` : '',
    ...clocksOf(db, page.id).map(({ name, progress, goal, notes }) =>
      escapeMarkdown(`${name} (${progress}/${goal})${notes && t.colon + notes}`),
    ),
  ];
  return secretly(page.title, lines.filter(Boolean));
}

/** What follows a note's own text. */
export function tiesMarkdown(writing: Writing, note: Note): string {
  return joinBlocks([pageMarkdown(writing, note), relationsMarkdown(writing, { kind: 'note', id: note.id })]);
}
