import { z } from 'zod';
import type { Note } from '@shared/campaign/notes';
import { longestName, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { labelsOf } from '@shared/markdown/front-matter';
import { withoutHidden } from '@shared/markdown/hidden';
import { nameKey, referencesIn, type Reference } from '@shared/markdown/references';
import { refuse } from '@shared/problems';
import { command, type Context } from '../operation';
import { library } from '../pictures/library';
import { createCharacter } from '../roster/operations';
import { targetOf } from '../word-index/targets';
import { createWorld, currentWorld, worlds } from '../worlds/worlds';
import { notes } from './notes';
import { declaresPlayer, propertyOf, subjectKinds, wantProperty, type SubjectKind } from './properties';
import { changeOwner } from './tree';

export interface Subject {
  kind: SubjectKind;
  id: number;
  /** False if the campaign already had one of that name. */
  made: boolean;
}

/** Front matter is the GM's alone, so it only fills the fields that are too. */
function newCharacter(context: Context, name: string, { text, worldId }: Note, portrait?: string): number {
  const player = declaresPlayer(text);
  const tags = labelsOf(text).tags.filter((tag) => tag.length <= longestName);
  return createCharacter(context, {
    name,
    portrait,
    kind: player ? 'player' : 'npc',
    ...(worldId && !player && { worldId }),
    faction: propertyOf(text, /^faction$/),
    mannerism: propertyOf(text, /^(mannerism|manie)$/),
    want: propertyOf(text, wantProperty),
    tags: tags.slice(0, 50),
  }).id;
}

function newWorld({ db }: Context, name: string, _: Note, picture?: string): number {
  return worlds.update(db, createWorld(db, { name, game: currentWorld(db).game }).id, { picture }).id;
}

/**
 * Gives a function that makes a character or a world of a note's title, unless there is one of that name. The note
 * stays whole, and is filed on them with all that it holds. Its first picture outside hidden text becomes theirs.
 */
export function becoming(
  context: Context,
  hashOf: (link: Reference) => string | undefined,
): (note: Note, kind: SubjectKind) => Subject {
  const { db } = context;
  const byName = (sql: string): Map<string, number> =>
    new Map(db.all<{ id: number; name: string }>(sql).map(({ id, name }) => [nameKey(name), id]));
  const named = {
    character: byName("SELECT id, name FROM character WHERE kind <> 'extra' ORDER BY id"),
    world: byName('SELECT id, name FROM world ORDER BY id'),
  };
  return (note, kind) => {
    const name = note.title.slice(0, longestName).trim() || refuse('note.untitled');
    const known = named[kind].get(nameKey(name));
    const picture = referencesIn(withoutHidden(note.text))
      .filter(({ embed }) => embed)
      .map(hashOf)
      .find(Boolean);
    const id = known ?? (kind === 'world' ? newWorld : newCharacter)(context, name, note, picture);
    named[kind].set(nameKey(name), id);
    changeOwner(db, note.id, { kind, id });
    return { kind, id, made: known === undefined };
  };
}

export const becomingOperations = {
  'note.become': command(
    label('note made into a character or a world', 'la conversion de la note'),
    z.object({ id: rowId, kind: z.enum(subjectKinds) }),
    (context, { id, kind }) => {
      const note = notes.get(context.db, id);
      const subject = becoming(context, (link) => {
        const target = targetOf(context.db, link, id);
        return target?.kind === 'picture' ? library.get(context.db, target.id).hash : undefined;
      })(note, kind);
      context.step.subject = note.title;
      return subject;
    },
  ),
};
