import { z } from 'zod';
import {
  longestArc,
  pieceFields,
  type Invention,
  type Piece,
  type PieceField,
} from '@shared/campaign/invention';
import type { World } from '@shared/campaign/worlds';
import { count, game, lang, name, noInput, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { inField, refuse } from '@shared/problems';
import { dayOf, plannedEndOf } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import { countdownOn } from '../hop/countdown';
import { commonKit } from '../kits/built-in';
import { genresOf, kitsNamed, kitWith } from '../kits/genres';
import type { Kit } from '../kits/kit';
import { roleAsked } from '../kits/roles';
import { command, query, type Context } from '../operation';
import { charactersAtHand } from '../roster/at-hand';
import { validate } from '../validate';
import { rulebookOf } from '../worlds/campaign';
import { allStays, currentStay, currentWorld, worlds } from '../worlds/worlds';
import { redrawn } from './drawing';
import { withCurrentNames, withWhatExists } from './gaps';
import { keepInvention } from './keeping';
import { spelledOut, withMentions } from './mentions';
import { arcOf, isUndrawn, mentionable, piecesOf, undrawnWorld, usualArc } from './pieces';
import { genreOf } from './printing';
import { scoreOfSkill } from './sheets';
import { surprise } from './surprise';
import { formerSetAside } from './words';

const inventions = table<Invention>('invention', { json: ['kits', 'pieces'] });

const staysRemembered = 4;
const onPiece = z.object({ id: rowId, key: name });
const fields = [...new Set(Object.values(pieceFields).flat())];
const redrawLabel = label('new draw', 'le nouveau tirage');

function inventionAt(db: Db, id: number): Invention {
  return withCurrentNames(db, inventions.get(db, id));
}

function kitsOf(db: Db, { kits, lang }: Pick<Invention, 'kits' | 'lang'>): Kit[] {
  const genres = genresOf(db, lang);
  return kits.map((id) => kitWith(genres, id));
}

/** What is already drawn needs little of its kits, so one that the GM has since deleted does not hold it back. */
function kitsLeft(db: Db, { kits, lang }: Invention): Kit[] {
  const genres = genresOf(db, lang).map(({ kit }) => kit);
  const left = kits.flatMap((id) => genres.find((kit) => kit.id === id) ?? []);
  return left.length > 0 ? left : [commonKit(lang)];
}

/** The genres of the last few stays, and of the worlds that are prepared. */
function genresLately(db: Db): string[] {
  const route = allStays(db).map(({ worldId }) => worldId);
  return worlds
    .where(db, 'true')
    .filter(({ id }) => !route.includes(id) || route.slice(-staysRemembered).includes(id))
    .map(({ genre }) => genre);
}

/** At the table's pace: until the hop in the current world, and a whole stay in another. */
function sessionsFor({ db, now }: Context, world: World | undefined): number {
  const stay = currentStay(db);
  const today = dayOf(now);
  const span = world?.id === stay.worldId ? stay : { firstDay: today, plannedEnd: plannedEndOf(today) };
  return Math.min(longestArc, Math.max(1, countdownOn(db, today, span)?.sessionsLeft ?? usualArc));
}

function draw(
  { db, die }: Context,
  invention: Omit<Invention, 'id'>,
  chosen: (piece: Piece) => boolean,
): Piece[] {
  const taken = [
    ...worlds.where(db, 'true').map((world) => world.name),
    ...charactersAtHand(db).flatMap((one) => (one.kind === 'player' ? one.name : [])),
  ];
  return redrawn(invention.pieces, chosen, { kits: kitsOf(db, invention), die, taken });
}

function pieceOf({ pieces }: Invention, key: string): Piece {
  const piece = pieces.find((one) => one.key === key) ?? refuse('row.missing');
  return piece.existing ? refuse('invention.existing') : piece;
}

function change(db: Db, { id, pieces }: Invention, piece: Piece): void {
  inventions.update(db, id, { pieces: pieces.map((one) => (one.key === piece.key ? piece : one)) });
}

function rewritten(
  context: Context,
  invention: Invention,
  piece: Piece,
  field: PieceField,
  value: string,
): Piece['words'] {
  if (!pieceFields[piece.kind].some((own) => own === field)) inField('field', () => refuse('row.missing'));
  if (field === 'price')
    return { price: piece.kind === 'skill' ? String(validate(count, Number(value))) : value };
  if (field === 'name' || field === 'weapon') return { [field]: validate(shortText.max(200), value) };
  if (field === 'role')
    return { role: value, calling: roleAsked(value, kitsLeft(context.db, invention), context.die).calling };
  return { [field]: withMentions(value, mentionable(invention.pieces), invention.lang) };
}

export const inventionOperations = {
  /** With every name spelled out. */
  'invention.get': query(noInput, ({ db }) => {
    const stored = inventions.find(db, 'true');
    if (!stored) return null;
    const invention = withCurrentNames(db, stored);
    const { pieces, lang } = invention;
    const book = rulebookOf(db);
    const spelled = (words: Piece['words']): Piece['words'] =>
      Object.fromEntries(
        Object.entries(words).map(([field, text]) => [field, spelledOut(text, pieces, lang)]),
      );
    return {
      ...invention,
      genre: genreOf(kitsLeft(db, invention)),
      pieces: pieces.map(({ rows, words, ...piece }) => ({
        ...piece,
        words: spelled(words),
        score: words.aptitude ? scoreOfSkill({ ...piece, rows, words }, invention.game, book) : undefined,
      })),
    };
  }),

  /** With no kit, it takes those of the world's genre, or else a surprise. It replaces the one under way, less what is locked in it. */
  'invention.begin': command(
    label('invented world', 'le monde inventé'),
    z.object({
      kits: z.array(name).max(2).default([]),
      surprise: z.boolean().default(false),
      lang,
      game: game.optional(),
      worldId: rowId.optional(),
    }),
    (context, { kits: asked, lang, worldId, ...input }) => {
      const { db, die } = context;
      const world = worldId ? worlds.get(db, worldId) : undefined;
      const genres = genresOf(db, lang);
      const named =
        asked.length > 0
          ? [...new Set(asked)].map((id) => kitWith(genres, id))
          : kitsNamed(genres, input.surprise ? '' : (world?.genre ?? ''));
      const former = inventions.find(db, 'true');
      const avoided = [...genresLately(db), ...(former?.kits ?? [])];
      const kits = (named.length > 0 ? named : surprise(genres, avoided, die)).map(({ id }) => id);
      const same = former?.worldId === (world?.id ?? null) && former.lang === lang ? former : undefined;
      const blank = undrawnWorld(
        same ? piecesOf(same.pieces, 'session').length : sessionsFor(context, world),
      ).map((piece) => same?.pieces.find(({ key, locked }) => locked && key === piece.key) ?? piece);
      const invention = {
        worldId: world?.id ?? null,
        game: world?.game ?? input.game ?? currentWorld(db).game,
        lang,
        kits,
        pieces: world ? withWhatExists(db, world, blank) : blank,
      };
      if (invention.pieces.every(({ existing }) => existing)) refuse('invention.noGaps');
      if (!same && former?.pieces.some(({ locked }) => locked)) context.remarks.push(formerSetAside);
      if (former) inventions.delete(db, former.id);
      return inventions.insert(db, { ...invention, pieces: draw(context, invention, isUndrawn) }).id;
    },
  ),

  /** One piece, or with no `key` all that are not locked. */
  'invention.redraw': command(redrawLabel, onPiece.partial({ key: true }), (context, { id, key }) => {
    const invention = inventionAt(context.db, id);
    if (key && pieceOf(invention, key).locked) refuse('invention.locked');
    const pieces = draw(context, invention, (piece) => !piece.locked && (!key || piece.key === key));
    inventions.update(context.db, id, { pieces });
  }),

  'invention.lock': command(
    label('lock', 'le verrou'),
    onPiece.extend({ locked: z.boolean() }),
    ({ db }, { id, key, locked }) => {
      const invention = inventions.get(db, id);
      change(db, invention, { ...pieceOf(invention, key), locked });
    },
  ),

  /** What the GM has written is locked, so that no draw takes it away. */
  'invention.rewrite': command(
    label('rewriting', 'la réécriture'),
    onPiece.extend({ field: z.enum(fields), value: z.union([z.string().max(2000), count]) }),
    (context, { id, key, field, value }) => {
      const invention = inventionAt(context.db, id);
      const piece = pieceOf(invention, key);
      const words = { ...piece.words, ...rewritten(context, invention, piece, field, String(value)) };
      context.step.mergeKey = `invention ${id} ${key} ${field}`;
      change(context.db, invention, { ...piece, words, locked: true });
    },
  ),

  'invention.update': command(
    redrawLabel,
    z.object({ id: rowId, game: game.optional(), sessions: z.int().min(1).max(longestArc).optional() }),
    (context, { id, sessions, ...patch }) => {
      const before = inventionAt(context.db, id);
      const arc = piecesOf(before.pieces, 'session');
      if (before.worldId && patch.game) refuse('invention.existing');
      const resized = sessions && !arc[0]?.existing ? arcOf(sessions, arc) : arc;
      const pieces = [...before.pieces.filter((piece) => !arc.includes(piece)), ...resized];
      inventions.update(context.db, id, {
        ...patch,
        pieces: draw(context, { ...before, pieces }, isUndrawn),
      });
    },
  ),

  'invention.keep': command(
    label('new world', 'le nouveau monde'),
    z.object({ id: rowId }),
    (context, { id }) => {
      const invention = inventionAt(context.db, id);
      const world = keepInvention(context, invention, kitsLeft(context.db, invention));
      inventions.delete(context.db, id);
      context.step.subject = world.name;
      return world;
    },
  ),

  'invention.discard': command(
    label('discarding', 'l’abandon'),
    z.object({ id: rowId }),
    ({ db }, { id }) => {
      inventions.delete(db, inventions.get(db, id).id);
    },
  ),
};
