import { z } from 'zod';
import { isPageKind, longestRelation } from '@shared/campaign/places';
import { linkTarget, longText, modifier, name, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { command, query } from '../operation';
import { characters } from '../roster/characters';
import { createCharacter } from '../roster/operations';
import { reviseTask } from '../tasks/lifecycle';
import { currentStay } from '../worlds/worlds';
import { addClock, clockAt, clocksOf, mostSegments, tickClock } from './clocks';
import { factionOf } from './factions';
import { addPage, pageAt } from './pages';
import { addToPage, peopleOnPage, removeFromPage, suggestPeople } from './people';
import { relate, relations } from './relations';
import { namedEnd, pagesOfCharacter, pagesOfWorld, relationViews, suggestEnds } from './views';
import { webOf } from './web';

const words = z.string().trim().min(1).max(longestRelation);
const goal = z.int().min(1).max(mostSegments);
const ofWorld = z.object({ worldId: rowId });
const someoneOnPage = z.object({ noteId: rowId, characterId: rowId });

export const placeOperations = {
  /** What a place or a faction has beyond its note. Null for any other note. */
  'page.get': query(z.object({ noteId: rowId }), ({ db }, { noteId: id }) => {
    const { sort } = namedEnd(db, { kind: 'note', id });
    return isPageKind(sort)
      ? { people: peopleOnPage(db, { id, kind: sort }), clocks: clocksOf(db, id) }
      : null;
  }),

  'page.suggestPeople': query(z.object({ noteId: rowId, typed: shortText }), ({ db }, { noteId, typed }) =>
    suggestPeople(db, noteId, typed),
  ),

  'pages.ofWorld': query(ofWorld, ({ db }, { worldId }) => pagesOfWorld(db, worldId)),

  'pages.ofCharacter': query(z.object({ characterId: rowId }), ({ db }, { characterId }) =>
    pagesOfCharacter(db, characterId),
  ),

  /** The page that someone's `faction` leads to, which is made in their world if there is none. */
  'page.ofFaction': command(
    label('new faction', 'la nouvelle faction'),
    z.object({ characterId: rowId }),
    ({ db, step }, { characterId }) => {
      const who = characters.get(db, characterId);
      const title = (step.subject = who.faction || refuse('page.noFaction', { name: who.name }));
      const page =
        factionOf(db, who) ?? addPage(db, who.worldId ?? currentStay(db).worldId, { kind: 'faction', title });
      return page.id;
    },
  ),

  'page.addPerson': command(
    label('arrival on a page', 'l’ajout à la page'),
    someoneOnPage,
    ({ db, step }, { noteId, characterId }) => {
      const who = characters.get(db, characterId);
      step.subject = who.name;
      addToPage(db, who, pageAt(db, noteId));
    },
  ),

  /** A new NPC of the page's world. */
  'page.addNpc': command(
    label('new character', 'le nouveau personnage'),
    z.object({ noteId: rowId, name }),
    (context, input) => {
      const page = pageAt(context.db, input.noteId);
      const who = createCharacter(context, {
        name: input.name,
        ...(page.worldId && { worldId: page.worldId }),
      });
      addToPage(context.db, who, page);
      return who.id;
    },
  ),

  'page.removePerson': command(
    label('removal from a page', 'le retrait de la page'),
    someoneOnPage,
    ({ db, step }, { noteId, characterId }) => {
      const who = characters.get(db, characterId);
      step.subject = who.name;
      removeFromPage(db, who, pageAt(db, noteId));
    },
  ),

  'clock.add': command(
    label('new clock', 'la nouvelle horloge'),
    z.object({ noteId: rowId, name, goal: goal.default(6) }),
    ({ db, step }, { noteId, ...clock }) => {
      step.subject = clock.name;
      return addClock(db, noteId, clock).id;
    },
  ),

  'clock.update': command(
    label('change to the clock', 'la modification de l’horloge'),
    z.object({ name, goal, notes: longText }).partial().extend({ taskId: rowId }),
    (context, { taskId, ...patch }) => {
      const clock = clockAt(context.db, taskId);
      const { name = clock.name, goal = clock.goal, notes = clock.notes } = patch;
      reviseTask(context, clock, { ...clock, name, goal, notes });
      context.step.subject = name;
      context.step.mergeKey = `clock ${taskId} ${Object.keys(patch).join()}`;
    },
  ),

  'clock.tick': command(
    label('move of the clock', 'le mouvement de l’horloge'),
    z.object({ taskId: rowId, amount: modifier }),
    (context, { taskId, amount }) => tickClock(context, clockAt(context.db, taskId), amount),
  ),

  'relations.of': query(linkTarget, ({ db }, of) => relationViews(db, of)),

  'relations.suggestEnds': query(z.object({ typed: shortText, worldId: rowId.optional() }), ({ db }, input) =>
    suggestEnds(db, input.typed, input.worldId ?? currentStay(db).worldId),
  ),

  'world.web': query(ofWorld, ({ db }, { worldId }) => webOf(db, worldId)),

  'relation.add': command(
    label('new relation', 'la nouvelle relation'),
    z.object({ from: linkTarget, words, to: linkTarget, secret: z.boolean().default(true) }),
    ({ db, step }, input) => {
      step.subject = input.words;
      return relate(db, input.from, input.to, input.words, input.secret);
    },
  ),

  'relation.update': command(
    label('relation edit', 'la modification de la relation'),
    z.object({ words, secret: z.boolean() }).partial().extend({ id: rowId }),
    ({ db, step }, { id, ...patch }) => {
      step.subject = relations.update(db, id, patch).words;
      if (patch.secret === undefined) step.mergeKey = `relation ${id}`;
    },
  ),

  'relation.reverse': command(
    label('reversal of a relation', 'l’inversion de la relation'),
    z.object({ id: rowId }),
    ({ db, step }, { id }) => {
      const { fromKind, fromId, toKind, toId, words } = relations.get(db, id);
      relations.update(db, id, { fromKind: toKind, fromId: toId, toKind: fromKind, toId: fromId });
      step.subject = words;
    },
  ),

  'relation.delete': command(
    label('relation deletion', 'la suppression de la relation'),
    z.object({ id: rowId }),
    ({ db, step }, { id }) => {
      step.subject = relations.get(db, id).words;
      relations.delete(db, id);
    },
  ),
};
