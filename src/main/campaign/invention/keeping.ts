import { isPlural, partTitles, standingOf, type Invention, type Piece } from '@shared/campaign/invention';
import type { Target } from '@shared/campaign/kinds';
import type { Link } from '@shared/campaign/notes';
import { longestRelation, splitName } from '@shared/campaign/places';
import type { World } from '@shared/campaign/worlds';
import { longestName, longestShortText } from '@shared/inputs';
import { capitalised } from '@shared/language/text';
import { writeById } from '@shared/markdown/references';
import { attempt, refuse } from '@shared/problems';
import { readOf } from '../kinds';
import type { Kit } from '../kits/kit';
import { addWorldSkill } from '../ledger/own-skills';
import { notes } from '../notes/notes';
import { addNote } from '../notes/tree';
import type { Context } from '../operation';
import { addClock } from '../places/clocks';
import { addPage } from '../places/pages';
import { putAt } from '../places/people';
import { relate } from '../places/relations';
import { characters } from '../roster/characters';
import { rulebookFor } from '../roster/check-sheet';
import { createCharacter } from '../roster/operations';
import { rulebookOf } from '../worlds/campaign';
import { createWorld, worlds } from '../worlds/worlds';
import { tieIn, titleOf } from './mentions';
import { pieceAt, piecesOf } from './pieces';
import { genreOf } from './printing';
import { sheetOfPiece, skillOf } from './sheets';
import { inventionText, skillLeftOut } from './words';
import { copyTables } from './world-tables';
import { noteParts, Writer } from './writing';

/** House: a faction that is left alone gets what it wants in about six sessions. */
const clockSegments = 6;

/** The sentence has the article already, and may have contracted it: “du Dernier Chariot”. */
function linkInSentence(link: Link): string {
  const [article, bare] = splitName(link.name);
  return writeById({ embed: false, heading: '', name: link.name, alias: article && bare }, link);
}

/** Turns an invention into ordinary things, none of which the players know. */
class Keeping {
  readonly #context: Context;
  readonly #invention: Invention;
  readonly #kits: Kit[];
  readonly #writer: Writer;
  /** By the key of its piece, what has been made or was there. */
  readonly #things = new Map<string, Target>();

  constructor(context: Context, invention: Invention, kits: Kit[]) {
    const { db } = context;
    this.#context = context;
    this.#invention = invention;
    this.#kits = kits;
    this.#writer = new Writer(invention, rulebookOf(db), ({ key }) => {
      const target = this.#things.get(key);
      return target && linkInSentence({ ...target, name: readOf(db, target, 'name') ?? '' });
    });
    for (const { key, existing } of invention.pieces)
      if (typeof existing === 'object' && readOf(db, existing, 'name') !== undefined)
        this.#things.set(key, existing);
  }

  #new(...kinds: Piece['kind'][]): Piece[] {
    return this.#invention.pieces.filter(({ kind, existing }) => kinds.includes(kind) && !existing);
  }

  /** What the GM has written on the world meanwhile stays. */
  #world(): World {
    const { db } = this.#context;
    const { worldId, game, pieces } = this.#invention;
    const plain = (kind: Piece['kind'], field: 'name' | 'text'): string =>
      this.#writer.plain(pieceAt(pieces, kind), field);
    const { id, ...before } = worldId
      ? worlds.get(db, worldId)
      : createWorld(db, { name: plain('world', 'name'), game });
    worlds.update(db, id, {
      genre: before.genre || genreOf(this.#kits),
      premise: before.premise || plain('premise', 'text'),
      money: before.money || plain('money', 'name'),
    });
    for (const piece of this.#new('skill')) {
      const skill = skillOf(piece, before.game);
      const added = attempt(() => addWorldSkill(db, id, skill));
      if (!added.ok) this.#context.remarks.push(skillLeftOut(skill.name.en));
    }
    return worlds.get(db, id);
  }

  /** First, since the texts link to them. A page shows its notes oldest first, so the story comes before. */
  #makeThings(world: World): Map<(typeof noteParts)[number], number> {
    const { db, die } = this.#context;
    const { lang } = this.#invention;
    const note = (title: string): number => addNote(db, { owner: { kind: 'world', id: world.id }, title }).id;
    const parts = new Map(
      noteParts.flatMap((kind) =>
        this.#new(kind).length > 0 ? [[kind, note(partTitles[kind][lang])] as const] : [],
      ),
    );
    for (const kind of ['faction', 'place'] as const)
      for (const piece of this.#new(kind))
        this.#things.set(piece.key, {
          kind: 'note',
          id: addPage(db, world.id, { kind, title: titleOf(piece) }).id,
        });
    const book = rulebookFor(db, world.id);
    for (const piece of this.#new('person', 'foe')) {
      const sheet = sheetOfPiece(piece, { game: world.game, lang }, this.#kits, book, die);
      const kind = piece.kind === 'foe' ? 'template' : 'npc';
      const { id } = createCharacter(this.#context, { kind, name: titleOf(piece), worldId: world.id }, sheet);
      this.#things.set(piece.key, { kind: 'character', id });
    }
    return parts;
  }

  #thing(key: string): Target | undefined {
    return this.#things.get(key);
  }

  #writePerson(piece: Piece, person: Target): void {
    const { db } = this.#context;
    const line = (field: 'role' | 'mannerism' | 'want'): string =>
      this.#writer.plain(piece, field).slice(0, longestShortText);
    const { leads, at } = standingOf(piece.number);
    const [faction, place] = [this.#thing(`faction${String(leads)}`), this.#thing(`place${at}`)];
    const tie = tieIn(piece.words.tie ?? '');
    const tiedTo = tie?.key === piece.key ? undefined : tie && this.#thing(tie.key);
    characters.update(db, person.id, {
      role: line('role'),
      mannerism: line('mannerism'),
      want: line('want'),
      faction: (faction && readOf(db, faction, 'name')) ?? '',
      secrets: this.#writer.plain(piece, 'secret'),
      notes: capitalised(this.#writer.plain(piece, 'tie')),
    });
    if (place) putAt(db, person.id, place.id);
    if (tie && tiedTo) relate(db, person, tiedTo, tie.before.slice(0, longestRelation));
  }

  /** One that the GM made keeps what it wants, if it wants something. */
  #writeGoal(piece: Piece, faction: Target): void {
    const { db } = this.#context;
    const { conflict, goal, outcome } = this.#writer.goalOf(piece);
    const want = this.#writer.plain(conflict, goal).slice(0, longestShortText);
    if (!want || notes.get(db, faction.id).want) return;
    notes.update(db, faction.id, { want });
    const name = capitalised(want.replace(/^to /, '')).slice(0, longestName);
    addClock(db, faction.id, { name, goal: clockSegments, notes: this.#writer.plain(conflict, outcome) });
    const rival = this.#thing(`faction${(piece.number % 3) + 1}`);
    const { lang } = this.#invention;
    if (rival)
      relate(db, faction, rival, inventionText[lang].opposes(isPlural(piece.words.name ?? '', lang)));
  }

  keep(): World {
    const { db } = this.#context;
    const { pieces, lang } = this.#invention;
    const world = this.#world();
    for (const [kind, id] of this.#makeThings(world)) notes.update(db, id, { text: this.#writer.part(kind) });
    for (const piece of this.#new('faction', 'place', 'person', 'foe')) {
      const thing = this.#thing(piece.key) as Target;
      if (piece.kind === 'person') this.#writePerson(piece, thing);
      else if (piece.kind === 'foe')
        characters.update(db, thing.id, { notes: this.#writer.plain(piece, 'text') });
      else notes.update(db, thing.id, { text: this.#writer.page(piece) });
    }
    for (const piece of piecesOf(pieces, 'faction')) {
      const faction = this.#thing(piece.key);
      if (faction && notes.get(db, faction.id).kind === 'faction') this.#writeGoal(piece, faction);
    }
    copyTables(this.#context, world, this.#kits, lang);
    return world;
  }
}

export function keepInvention(context: Context, invention: Invention, kits: Kit[]): World {
  const unnamed = invention.pieces.find(({ words, existing }) => !existing && words.name?.trim() === '');
  if (unnamed) refuse('invention.unnamed');
  return new Keeping(context, invention, kits).keep();
}
