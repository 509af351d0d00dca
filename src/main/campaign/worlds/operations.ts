import { z } from 'zod';
import { game, longText, name, noInput, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { scoresOf } from '@main/rules/rulebook';
import { command, query } from '../operation';
import { checkStored, pictureHash } from '../pictures/files';
import { rulebookOf } from './campaign';
import { renameMoney } from './money';
import { allStays, createWorld, currentStay, currentWorld, stays, worlds } from './worlds';

const description = z
  .object({
    name,
    genre: shortText,
    money: shortText.max(200),
    premise: longText,
    secrets: longText,
    colour: z.string().regex(/^#[0-9a-f]{6}$/i),
    picture: pictureHash.nullable(),
  })
  .partial();

export const worldOperations = {
  'world.current': query(noInput, ({ db }) => ({ world: currentWorld(db), stay: currentStay(db) })),

  /** The latest visited first, then the prepared ones, which have no visit. */
  'world.list': query(noInput, ({ db }) => {
    const route = allStays(db).map(({ worldId }) => worldId);
    return worlds
      .where(db, 'true ORDER BY id')
      .sort((a, b) => route.lastIndexOf(b.id) - route.lastIndexOf(a.id))
      .map(({ id, name, genre, game, colour }) => {
        const visits = route.filter((worldId) => worldId === id).length;
        return { id, name, genre, game, colour, visits, current: route.at(-1) === id };
      });
  }),

  'world.create': command(
    label('new world', 'le nouveau monde'),
    description.extend({ name, game: game.optional() }),
    ({ db, step }, { game: given, ...rest }) => {
      step.subject = rest.name;
      const { id } = createWorld(db, { name: rest.name, game: given ?? currentWorld(db).game });
      return worlds.update(db, id, rest);
    },
  ),

  'world.update': command(
    label('world edit', 'la modification du monde'),
    description.extend({ id: rowId }),
    ({ db, step }, { id, ...patch }) => {
      if (patch.picture) checkStored(db, patch.picture);
      const world = worlds.update(db, id, patch);
      if (patch.money) renameMoney(db, world);
      step.subject = world.name;
      if (patch.picture === undefined) step.mergeKey = `world ${id} ${Object.keys(patch).join()}`;
      return world;
    },
  ),

  'world.setGame': command(
    label('change of game', 'le changement de jeu'),
    z.object({ id: rowId, game }),
    ({ db, step }, input) => {
      const world = worlds.get(db, input.id);
      const scores = scoresOf(rulebookOf(db), input.game).map(({ id }) => id);
      // A skill whose score the other game lacks could no longer be rolled.
      const skills = world.skills.map((skill) =>
        scores.includes(skill.score) ? skill : { ...skill, score: scores[0] ?? skill.score },
      );
      step.subject = world.name;
      return worlds.update(db, world.id, { game: input.game, skills });
    },
  ),

  'world.delete': command(
    label('world deletion', 'la suppression du monde'),
    z.object({ id: rowId }),
    ({ db, step }, { id }) => {
      step.subject = worlds.get(db, id).name;
      if (stays.find(db, 'worldId = ?', id)) refuse('world.visited', { name: step.subject });
      // With no world they would count as travellers, and walk onto the Table.
      db.run("DELETE FROM character WHERE worldId = ? AND kind <> 'player'", id);
      worlds.delete(db, id);
    },
  ),
};
