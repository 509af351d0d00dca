import { stringify } from 'yaml';
import { textFieldIds, textFields, type Character } from '@shared/campaign/characters';
import type { OwnerKind } from '@shared/campaign/notes';
import { formatMoment } from '@shared/campaign/world-time';
import { joined } from '@shared/journal/description';
import { gameNames } from '@shared/rules/games';
import type { Thing } from '@main/campaign/kinds';
import { pagesOfWorld } from '@main/campaign/places/views';
import { characters } from '@main/campaign/roster/characters';
import { rulebookFor } from '@main/campaign/roster/check-sheet';
import { viewOf } from '@main/campaign/roster/views';
import { sessions } from '@main/campaign/sessions/sessions';
import { timeIn } from '@main/campaign/world-time/clock';
import { currentStay, worlds } from '@main/campaign/worlds/worlds';
import { selectIds } from '@main/storage/ids';
import { carriedBy } from '../../export/chronicle/belongings';
import { passage } from '../../export/chronicle/blocks';
import { chapterOf } from '../../export/chronicle/chronicle';
import { sessionByline } from '../../export/chronicle/front-matter';
import { outlineChronicle } from '../../export/chronicle/outline';
import { chronicleText } from '../../export/chronicle/words';
import { markdownWriter } from '../../export/text/markdown';
import { pageMarkdown, relationsMarkdown } from '../../ties';
import { linkTo, noteFile, type Writing } from './links';
import { vaultWords } from './words';

// The pages of what is not a note. Their own notes are files beside them.

function pageOf(...parts: (string | false | null)[]): string {
  return `${parts.flatMap((part) => (part ? part.trimEnd() : [])).join('\n\n')}\n`;
}

/** Plain text, kept from being read as Markdown. */
function prose({ lang }: Writing, text: string): string {
  return markdownWriter(lang).write(passage('', text));
}

/** It stays hidden if the page is imported, and then made public. */
function secret(writing: Writing, title: string, text: string): string {
  if (writing.players || !text.trim()) return '';
  return `[!secret] ${title}\n${prose(writing, text).trimEnd()}`.replace(/^/gm, '> ');
}

function frontMatter({ players }: Writing, properties: Record<string, string | string[]>): string {
  const given = Object.entries(properties).filter(([, value]) => value.length > 0);
  return players ? '' : `---\n${stringify(Object.fromEntries(given))}---`;
}

function linksTo(writing: Writing, kind: OwnerKind, ids: number[]): string {
  const pages = [...new Set(ids)].flatMap((id) => writing.layout.pageOf({ kind, id } satisfies Thing) ?? []);
  const { colon } = chronicleText[writing.lang];
  const title = vaultWords[writing.lang].folders[kind];
  return pages.length > 0
    ? `**${title}**${colon}${pages.map((page) => linkTo(writing, page)).join(', ')}`
    : '';
}

function sheetsOf(writing: Writing, character: Character): string[] {
  const { db, lang } = writing;
  return Object.values(character.sheets).map(({ game }) => {
    const { scores, tracks, skills } = viewOf(character, [], game, rulebookFor(db, character.worldId));
    const lines = [
      scores.map(({ name, total }) => total !== null && `${name[lang]} ${total}`),
      tracks.map(({ name, current, max }) => `${name[lang]} ${current}/${max}`),
      skills.map(({ name, level }) => `${name[lang]} ${level}`),
    ];
    return secret(writing, gameNames[game], lines.map(joined).filter(Boolean).join('\n'));
  });
}

/** Under a heading, with its links as the vault writes them. */
function tiesOf(writing: Writing, subject: Thing, ...blocks: string[]): string {
  const page = writing.layout.pageOf(subject);
  const text = blocks.filter(Boolean).join('\n\n');
  // Its links go by id, and need no note to be read from.
  return page && text
    ? `## ${chronicleText[writing.lang].relations}\n\n${noteFile(writing, page, text)}`
    : '';
}

/** A note's file stays as it was written, so what its places and factions have beyond their text is told here. */
function worldTies(writing: Writing, id: number): string {
  const world = { kind: 'world', id } as const;
  const pages = pagesOfWorld(writing.db, id);
  const ends = pages.map((page) => ({ kind: 'note', id: page.id }) as const);
  const facts = pages.map((page) => pageMarkdown(writing, page));
  return tiesOf(writing, world, relationsMarkdown(writing, world, ...ends), ...facts);
}

function characterFile(writing: Writing, id: number): string {
  const { db, lang, players } = writing;
  const character = characters.get(db, id);
  const { kind, faction, tags, role, dead, description, portrait, worldId } = character;
  const gmOnly = textFieldIds.filter((field) => textFields[field].gmOnly && field !== 'faction');
  return pageOf(
    frontMatter(writing, { type: kind === 'player' ? 'pc' : 'npc', faction, tags }),
    portrait && writing.pictures.embed(portrait, character.name),
    prose(writing, joined([role, dead && chronicleText[lang].dead])),
    prose(writing, description),
    !players && linksTo(writing, 'world', worldId ? [worldId] : []),
    ...gmOnly.map((field) => secret(writing, textFields[field].name[lang], character[field])),
    ...sheetsOf(writing, character),
    tiesOf(writing, { kind: 'character', id }, relationsMarkdown(writing, { kind: 'character', id })),
    secret(writing, vaultWords[lang].belongings, carriedBy(db, id, players)),
  );
}

function worldFile(writing: Writing, id: number): string {
  const { name, picture, genre, game, premise, secrets, money } = worlds.get(writing.db, id);
  const time = timeIn(writing.db, id);
  const inCommon = currentStay(writing.db).worldId === id ? carriedBy(writing.db, null, writing.players) : '';
  const played =
    'SELECT session.id FROM session JOIN stay ON stay.id = stayId WHERE worldId = ? ORDER BY number';
  return pageOf(
    frontMatter(writing, { type: 'world' }),
    picture && writing.pictures.embed(picture, name),
    prose(
      writing,
      joined([genre, gameNames[game], money, time !== null && formatMoment(time, writing.lang)]),
    ),
    prose(writing, premise),
    secret(writing, chronicleText[writing.lang].secrets, secrets),
    secret(writing, vaultWords[writing.lang].inCommon, inCommon),
    linksTo(writing, 'session', selectIds(writing.db, played, id)),
    // Where someone is from may be what the players have yet to learn.
    !writing.players &&
      linksTo(
        writing,
        'character',
        selectIds(writing.db, 'SELECT id FROM character WHERE worldId = ? ORDER BY name', id),
      ),
    worldTies(writing, id),
  );
}

/** Yields after each page of its journal. */
function* sessionFile(writing: Writing, id: number): Generator<void, string> {
  const { db, lang, players } = writing;
  const chronicle = outlineChronicle(writing, {
    scope: { kind: 'session', id },
    lang,
    players,
    storyOnly: false,
  });
  const writer = markdownWriter(lang);
  let journal = '';
  for (const chapter of chronicle.chapters) {
    for (const blocks of chapterOf(chronicle, chapter)) {
      journal += writer.write(blocks.filter(({ type }) => type !== 'note'));
      yield;
    }
  }
  return pageOf(
    frontMatter(writing, { type: 'session' }),
    prose(writing, sessionByline(chronicle, sessions.get(db, id))),
    linksTo(
      writing,
      'world',
      chronicle.chapters.map(({ world }) => world.id),
    ),
    linksTo(writing, 'character', [...chronicle.met]),
    journal,
  );
}

export async function subjectFile(
  writing: Writing,
  kind: OwnerKind,
  id: number,
  pause: () => Promise<void>,
): Promise<string> {
  if (kind !== 'session') return (kind === 'world' ? worldFile : characterFile)(writing, id);
  const pages = sessionFile(writing, id);
  for (;;) {
    const { done, value } = pages.next();
    if (done) return value;
    await pause();
  }
}
