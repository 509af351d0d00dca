import { partTitles, type Invention, type Piece } from '@shared/campaign/invention';
import { escapeMarkdown } from '@shared/campaign/notes';
import { strengthNames, type Strength } from '@shared/campaign/roster';
import type { Lang } from '@shared/language/lang';
import { gameNames } from '@shared/rules/games';
import type { Rulebook } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import { skillTitle } from '@main/rules/build-test';
import type { Die } from '@main/rules/dice/dice';
import { defaultRulebook, lookUp, scoresOf, skillsOf } from '@main/rules/rulebook';
import type { Kit } from '../kits/kit';
import { redrawn } from './drawing';
import { titleOf } from './mentions';
import { pieceAt, piecesOf, undrawnWorld, usualArc } from './pieces';
import { sheetOfPiece, skillOf } from './sheets';
import { paragraphs, Writer, type NotePart } from './writing';

export function genreOf(kits: Kit[]): string {
  return kits.map(({ name }) => name).join(' × ');
}

function sheetLine(sheet: Sheet, book: Rulebook, lang: Lang): string {
  const skills = skillsOf(book, sheet.game);
  const groups = [
    scoresOf(book, sheet.game).map(({ id, name }) => `${name[lang]} ${String(sheet.scores[id])}`),
    sheet.skills.map(
      ({ skill, focus, level }) => `${skillTitle(lookUp(skills, skill), focus)[lang]} ${level}`,
    ),
    sheet.weapons.map((weapon) => `${weapon.name} (${'damage' in weapon ? weapon.damage : weapon.power})`),
    sheet.armour.map(({ name, protection }) => `${name} (${protection})`),
    sheet.gear.map(({ name }) => name),
  ];
  return escapeMarkdown(groups.flatMap((group) => group.join(', ') || []).join(' · '));
}

/** A new world as one page of Markdown, under the default rules. It needs no campaign. */
export function printedWorld(
  { game, lang }: Pick<Invention, 'game' | 'lang'>,
  kits: Kit[],
  die: Die,
): string {
  const pieces = redrawn(undrawnWorld(usualArc), () => true, { kits, die, taken: [] });
  const worldSkills = piecesOf(pieces, 'skill').map((piece) => ({ id: piece.key, ...skillOf(piece, game) }));
  const book = { ...defaultRulebook, worldSkills };
  const writer = new Writer({ game, lang, pieces }, book);

  const figures = (piece: Piece): string =>
    sheetLine(sheetOfPiece(piece, { game, lang }, kits, book, die), book, lang);
  const part = (kind: NotePart): string => paragraphs(`## ${partTitles[kind][lang]}`, writer.part(kind));
  const each = (kind: keyof typeof partTitles, write: (piece: Piece, title: string) => string): string =>
    paragraphs(
      `## ${partTitles[kind][lang]}`,
      ...piecesOf(pieces, kind).map((piece) => write(piece, `### ${escapeMarkdown(titleOf(piece))}`)),
    );
  const page = (piece: Piece, title: string): string =>
    paragraphs(title, writer.page(piece).replace('> [!secret]\n> ', ''));

  return paragraphs(
    `# ${writer.text(pieceAt(pieces, 'world'), 'name')}`,
    `_${escapeMarkdown(genreOf(kits))} · ${gameNames[game]}_`,
    writer.text(pieceAt(pieces, 'premise')),
    part('oddity'),
    paragraphs(`## ${partTitles.arrival[lang]}`, `> ${writer.text(pieceAt(pieces, 'arrival'))}`),
    part('conflict'),
    each('faction', page),
    each('place', page),
    each('person', (piece, title) =>
      paragraphs(`${title}, ${writer.text(piece, 'role')}`, `${writer.person(piece)}\n- ${figures(piece)}`),
    ),
    part('secret'),
    paragraphs(
      `## ${partTitles.rumour[lang]}`,
      piecesOf(pieces, 'rumour')
        .map((piece) => `${piece.number}. ${writer.text(piece)}`)
        .join('\n'),
    ),
    part('skill'),
    part('gear'),
    each('foe', (piece, title) =>
      paragraphs(
        `${title} (${strengthNames[piece.words.strength as Strength][lang]})`,
        writer.text(piece),
        figures(piece),
      ),
    ),
    part('session'),
  );
}
