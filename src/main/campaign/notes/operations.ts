import { z } from 'zod';
import { linkKinds } from '@shared/campaign/kinds';
import { longestNote, noteKinds, ownerKinds, type Note, type Owner } from '@shared/campaign/notes';
import { noInput, rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { command, query } from '../operation';
import { characters } from '../roster/characters';
import { sessions } from '../sessions/sessions';
import { latestFirst } from '../stays/sessions';
import { worlds } from '../worlds/worlds';
import { backlinksTo } from './backlinks';
import { linkNamesIn, suggestForNote, suggestLinks } from './links';
import { noteView } from './markdown/html';
import { listNotes, notes, notesOn, summariesOf } from './notes';
import { outlineOfNotes } from './outline';
import { taggedWith, tagsOf } from './tags';
import { addNote, changeOwner, moveNote, outermostOn } from './tree';

const owner = z.object({ kind: z.enum(ownerKinds), id: rowId });

const fields = z
  .object({
    kind: z.enum(noteKinds),
    owner: owner.nullable(),
    title: shortText,
    text: z.string().max(longestNote),
    want: shortText,
    secret: z.boolean(),
    pinned: z.boolean(),
  })
  .partial();

const ownerTables = { world: worlds, session: sessions, character: characters };

/** Refuses an owner that is gone. */
function checked(db: Db, given: Owner): Owner {
  if (given) ownerTables[given.kind].get(db, given.id);
  return given;
}

/** Its text gives away all that is to come, so a plan is never public. */
function keptSecret(db: Db, note: Note, asked: boolean | undefined): Note {
  if (note.kind !== 'plan' || note.secret) return note;
  return asked === false ? refuse('plan.public') : notes.update(db, note.id, { secret: true });
}

export const noteOperations = {
  'notes.list': query(noInput, ({ db }) => listNotes(db)),

  'notes.outline': query(noInput, ({ db }) => outlineOfNotes(db)),

  'notes.summaries': query(z.object({ ids: z.array(rowId) }), ({ db }, { ids }) => summariesOf(db, ids)),

  'notes.tags': query(noInput, ({ db }) => tagsOf(db)),

  'notes.tagged': query(z.object({ tag: shortText }), ({ db }, { tag }) => taggedWith(db, tag)),

  'notes.pinned': query(noInput, ({ db }) =>
    notes.where(db, 'pinned ORDER BY id').map((note) => noteView(db, note)),
  ),

  /** With `outermost`, a whole vault filed under a world is not drawn on its page. `nested` counts what is left out. */
  'notes.of': query(
    owner.extend({ outermost: z.boolean().optional() }),
    ({ db }, { kind, id, outermost }) => {
      const shown = outermost
        ? outermostOn(db, { kind, id })
        : { notes: notesOn(db, { kind, id }, 'gm'), nested: undefined };
      return {
        ...shown,
        notes: shown.notes.map((note) => noteView(db, note)),
        backlinks: kind === 'session' ? [] : backlinksTo(db, kind, id),
      };
    },
  ),

  'notes.suggestLinks': query(z.object({ typed: shortText }), ({ db }, { typed }) =>
    suggestLinks(db, typed, linkKinds),
  ),

  'notes.suggest': query(
    z.object({ typed: shortText, noteId: rowId.optional() }),
    ({ db }, { typed, noteId }) => suggestForNote(db, typed, noteId),
  ),

  'note.linkNames': query(z.object({ id: rowId }), ({ db }, { id }) => linkNamesIn(db, id)),

  /** What a note can be moved to. */
  'notes.owners': query(noInput, ({ db }) =>
    db.all<NonNullable<Owner> & { name: string }>(
      `SELECT 'world' AS kind, id, name FROM world
       UNION ALL SELECT * FROM (SELECT 'session', id, CAST(number AS TEXT) FROM session ORDER BY ${latestFirst})
       UNION ALL SELECT 'character', id, name FROM character WHERE kind <> 'extra'`,
    ),
  ),

  'note.get': query(z.object({ id: rowId }), ({ db }, { id }) => {
    const note = notes.find(db, 'id = ?', id);
    return note ? { note: noteView(db, note), backlinks: backlinksTo(db, 'note', id) } : null;
  }),

  'note.create': command(
    label('new note', 'la nouvelle note'),
    fields.extend({ parentId: rowId.nullable().optional() }),
    ({ db, step }, { owner = null, parentId = null, ...rest }) => {
      step.subject = rest.title ?? '';
      const note = addNote(db, { parentId, owner: checked(db, owner), ...rest });
      return keptSecret(db, note, rest.secret);
    },
  ),

  'note.update': command(
    label('note edit', 'la modification de la note'),
    fields.extend({ id: rowId }),
    ({ db, step }, { id, owner, ...patch }) => {
      if (owner !== undefined) changeOwner(db, id, checked(db, owner));
      step.subject = keptSecret(db, notes.update(db, id, patch), patch.secret).title;
      if ((patch.text ?? patch.title ?? patch.want) !== undefined)
        step.mergeKey = `note ${id} ${Object.keys(patch).join()}`;
    },
  ),

  'note.move': command(
    label('note move', 'le déplacement de la note'),
    z.object({ id: rowId, parentId: rowId.nullable(), beforeId: rowId.nullable().default(null) }),
    ({ db, step }, { id, parentId, beforeId }) => {
      step.subject = moveNote(db, id, parentId, beforeId).title;
    },
  ),

  'note.delete': command(
    label('note deletion', 'la suppression de la note'),
    z.object({ id: rowId }),
    ({ db, step }, { id }) => {
      step.subject = notes.get(db, id).title;
      notes.delete(db, id);
    },
  ),
};
