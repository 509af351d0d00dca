import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import { name, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { fold } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { command, query, type Context } from '../operation';
import { validate } from '../validate';
import { currentWorld } from '../worlds/worlds';
import { characters } from './characters';
import { rulebookFor } from './check-sheet';
import { coloured } from './colours';
import { changeProfile, profile } from './profile';
import { cardOf } from './views';

const batch = z.object({ ids: z.array(rowId).min(1).max(50_000) });

/** Also names the undo step after them. */
function chosen({ db, step }: Context, ids: number[]): Character[] {
  const all = [...new Set(ids)].map((id) => characters.get(db, id));
  const named = all.slice(0, 3).map((character) => character.name);
  step.subject = named.join(', ') + (all.length > named.length ? ` +${all.length - named.length}` : '');
  return all;
}

/** `Guard` gives `Guard 2`, and so does `Guard 1`; the next copy is `Guard 3`. */
function nameForCopy(original: string, taken: Set<string>): string {
  const base = original.replace(/ \d+$/, '').slice(0, 190);
  let number = 2;
  while (taken.has(`${base} ${number}`)) number++;
  return `${base} ${number}`;
}

function refuseIfFighting(db: Db, { id, name }: Character): void {
  const fight = db.get<{ name: string }>(
    `SELECT fight.name FROM combatant JOIN fight ON fight.id = combatant.fightId
     WHERE characterId = ? AND status IN ('running', 'paused')`,
    id,
  );
  if (fight) refuse('character.fighting', { name, fight: fight.name });
}

/** What the Characters page does to a selection, each as one undo step. */
export const batchOperations = {
  /** Each in the game being played, or else in the one that they have a sheet for. */
  'characters.cards': query(batch, ({ db }, { ids }) => {
    const played = currentWorld(db).game;
    return ids.map((id) => {
      const character = characters.get(db, id);
      const { game } = character.sheets[played] ?? Object.values(character.sheets)[0] ?? { game: played };
      return cardOf(character, game, rulebookFor(db, character.worldId));
    });
  }),

  'characters.change': command(
    label('change to characters', 'la modification des personnages'),
    batch.extend({ patch: profile.default({}), addTag: name.optional(), removeTag: name.optional() }),
    (context, { ids, patch, addTag, removeTag }) => {
      const dropped = [addTag, removeTag].map((tag) => tag && fold(tag));
      for (const character of chosen(context, ids)) {
        const kept = character.tags.filter((tag) => !dropped.includes(fold(tag)));
        const tags = addTag ? [...kept, addTag] : kept;
        changeProfile(context, character, validate(profile, { tags, ...patch }));
      }
    },
  ),

  /** A copy starts unhurt and free of states. It gives the ids of the copies. */
  'characters.duplicate': command(label('duplication', 'la duplication'), batch, (context, { ids }) => {
    const { db } = context;
    const taken = new Set(db.all<{ name: string }>('SELECT name FROM character').map((row) => row.name));
    return chosen(context, ids).map(({ id, fightId, ...original }) => {
      const copy = characters.insert(db, {
        ...original,
        name: nameForCopy(original.name, taken),
        kind: original.kind === 'extra' ? 'npc' : original.kind,
        sheets: Object.fromEntries(
          Object.values(original.sheets).map((sheet) => [sheet.game, { ...sheet, wounds: {} }]),
        ),
        colour: null,
        pinned: false,
        dead: false,
        archived: false,
      });
      taken.add(copy.name);
      return coloured(db, copy).id;
    });
  }),

  /** The journal keeps names as they were, so it reads the same afterwards. */
  'characters.delete': command(label('deletion', 'la suppression'), batch, (context, { ids }) => {
    for (const character of chosen(context, ids)) {
      refuseIfFighting(context.db, character);
      characters.delete(context.db, character.id);
    }
  }),
};
