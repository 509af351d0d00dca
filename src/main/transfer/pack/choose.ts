import type { Character } from '@shared/campaign/characters';
import type { Combatant, Fight } from '@shared/campaign/fights';
import { linkKinds } from '@shared/campaign/kinds';
import type { Note } from '@shared/campaign/notes';
import type { LibraryPicture } from '@shared/campaign/pictures';
import { packLimits } from '@shared/files/packs';
import { withoutHidden } from '@shared/markdown/hidden';
import { referencesIn } from '@shared/markdown/references';
import { refuse } from '@shared/problems';
import { combatants, fights } from '@main/campaign/fights/fights';
import { notes } from '@main/campaign/notes/notes';
import { inOrder } from '@main/campaign/notes/tree';
import { library, pinsOn } from '@main/campaign/pictures/library';
import { thingsOfWorld } from '@main/campaign/places/contents';
import { characters } from '@main/campaign/roster/characters';
import { tasks, type Task } from '@main/campaign/tasks/tasks';
import { liesInWait } from '@main/campaign/visibility/people';
import { targetOf } from '@main/campaign/word-index/targets';
import type { Db } from '@main/storage/db';

/** The rows that go in a pack, in its order. A note's text has lost what it must. */
export interface Chosen {
  character: Character[];
  note: Note[];
  fight: (Fight & { combatants: Combatant[] })[];
  task: Task[];
  picture: LibraryPicture[];
}

/** Each before what it holds. What was inside a note that is left out goes to the nearest that is not. */
function inTreeOrder(all: Note[], isKept: (note: Note) => boolean): Note[] {
  const ids = new Set(all.map(({ id }) => id));
  const held = Map.groupBy(all, ({ parentId }) => (parentId && ids.has(parentId) ? parentId : null));
  const below = (holderId: number | null, parentId: number | null): Note[] =>
    (held.get(holderId) ?? [])
      .toSorted(inOrder)
      .flatMap((note) =>
        isKept(note) ? [{ ...note, parentId }, ...below(note.id, note.id)] : below(note.id, parentId),
      );
  return below(null, null);
}

export function choose(db: Db, worldId: number, secrets: boolean): Chosen {
  const own = thingsOfWorld(db, worldId);
  if (linkKinds.some((kind) => own[kind].length > packLimits.things))
    refuse('pack.tooMany', { limit: packLimits.things });
  const mayGo = ({ secret }: { secret: boolean }): boolean => secrets || !secret;

  const residents = own.character.filter((id) => secrets || !liesInWait(db, id));
  const fight = own.fight
    .map((id) => fights.get(db, id))
    // One that was played and never named was not prepared: it just happened.
    .filter(({ name, status }) => name || status === 'prepared')
    .map((row) => ({
      ...row,
      combatants: combatants
        .where(db, 'fightId = ? ORDER BY rank, id', row.id)
        .filter(({ hidden }) => secrets || !hidden),
    }));
  const extras = fight.flatMap(({ id, combatants: all }) =>
    all.map(({ characterId }) => characters.get(db, characterId)).filter(({ fightId }) => fightId === id),
  );

  const note = inTreeOrder(
    own.note.map((id) => notes.get(db, id)),
    (one) => mayGo(one) && (one.characterId === null || residents.includes(one.characterId)),
  ).map((one) => (secrets ? one : { ...one, text: withoutHidden(one.text) }));
  const links = note.flatMap(({ id, text }) =>
    referencesIn(text).flatMap((link) => {
      const target = targetOf(db, link, id);
      return target ? [{ ...target, embed: link.embed }] : [];
    }),
  );
  const once = (ids: number[]): number[] => [...new Set(ids)].sort((a, b) => a - b);

  // A task prepared for no world in particular is this one's if its notes lead to it.
  const linkedTasks = links.filter(({ kind }) => kind === 'task').map(({ id }) => tasks.get(db, id));
  const free = linkedTasks.filter((task) => (task.worldId ?? task.noteId ?? task.stayId) === null);
  const task = once([...own.task, ...free.map(({ id }) => id)])
    .map((id) => tasks.get(db, id))
    .filter((one) => mayGo(one) && (secrets || !one.noteId || note.some(({ id }) => id === one.noteId)));

  // A picture is not marked secret. It is public only if a public note draws it, or it has a public pin.
  const drawn = links
    .filter(({ kind, embed }) => kind === 'picture' && (secrets || embed))
    .map(({ id }) => id);
  const shelved = own.picture.filter((id) => secrets || pinsOn(db, id).some(mayGo));
  return {
    character: [...residents.map((id) => characters.get(db, id)), ...extras],
    note,
    fight,
    task,
    picture: once([...shelved, ...drawn]).map((id) => library.get(db, id)),
  };
}
