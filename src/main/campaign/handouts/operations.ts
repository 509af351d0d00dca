import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import { noInput, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { withoutHidden } from '@shared/markdown/hidden';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { subject, whatIsShown, type Subject } from '../display/shown';
import { readOf } from '../kinds';
import { notes } from '../notes/notes';
import { command, query } from '../operation';
import { characters } from '../roster/characters';
import { contentsOf, handouts, type GivenHandout } from './handouts';
import { latestHeard, whisper, whispersWith, whisperText } from './whispers';

type Thing = Pick<GivenHandout, 'subject' | 'picture'>;

/** Left out, whatever is on the player display. */
const chosen = z.object({ subject: subject.optional() });

function isSecretNote(db: Db, about: Subject | undefined): boolean {
  return about?.kind === 'note' && notes.get(db, about.id).secret;
}

/** A GM-only note is handed out as it reads today, without its title: what is written in it later stays secret. */
function thingOf(db: Db, about: Subject | undefined): Thing {
  if (!about) {
    const shown = whatIsShown(db);
    return contentsOf(db, shown)
      ? { subject: shown.subject, picture: shown.picture }
      : refuse('handout.nothingShown');
  }
  if (!isSecretNote(db, about)) return { subject: about, picture: null };
  const passage = notes.get(db, about.id).text;
  if (!withoutHidden(passage).trim()) refuse('note.hiddenPassage');
  return { subject: { ...about, passage }, picture: null };
}

function playerCharacter(db: Db, id: number): Character {
  const character = characters.get(db, id);
  return character.kind === 'player' ? character : refuse('ask.notParty', { name: character.name });
}

function isDeleted(db: Db, given: GivenHandout): boolean {
  return !contentsOf(db, given) && !nameOf(db, given);
}

/** As the GM knows it: the players never read a picture's name, or a secret note's. */
function nameOf(db: Db, thing: Thing): string {
  const about = thing.subject;
  if (about?.kind === 'known') return contentsOf(db, thing)?.subtitle ?? '';
  const name = about && about.kind !== 'session' ? readOf(db, { ...about, kind: about.kind }, 'name') : null;
  return name ?? contentsOf(db, thing)?.title ?? '';
}

export const handoutOperations = {
  /** Latest first. A note that has since been made GM-only is `withheld` from the phones. */
  'handout.list': query(noInput, ({ db }) =>
    handouts
      .where(db, 'true ORDER BY id DESC')
      .filter((given) => !isDeleted(db, given))
      .map((given) => ({
        id: given.id,
        name: nameOf(db, given),
        to: given.characterId === null ? null : characters.get(db, given.characterId).name,
        withheld: !contentsOf(db, given),
      })),
  ),

  /** Exactly what a phone would be sent. */
  'handout.preview': query(chosen, ({ db }, input) => ({
    handout: contentsOf(db, thingOf(db, input.subject)),
    secretNote: isSecretNote(db, input.subject),
  })),

  'handout.give': command(
    label('handout', 'la remise du document'),
    chosen.extend({
      /** Left out, it is for all. */
      characterId: rowId.optional(),
      /** The GM knows that this note is GM-only. */
      secretNote: z.boolean().default(false),
    }),
    ({ db, step }, input) => {
      if (isSecretNote(db, input.subject) && !input.secretNote) refuse('handout.secretNote');
      const thing = thingOf(db, input.subject);
      const contents = contentsOf(db, thing) ?? refuse('row.missing');
      const characterId = input.characterId ? playerCharacter(db, input.characterId).id : null;
      const copies = handouts
        .where(db, 'true')
        .filter(
          (given) =>
            given.subject?.id === thing.subject?.id && isDeepStrictEqual(contentsOf(db, given), contents),
        );
      if (copies.some((copy) => copy.characterId === null || copy.characterId === characterId))
        refuse('handout.given');
      // Whoever had it alone now has it with the others, and only once.
      if (characterId === null) for (const { id } of copies) handouts.delete(db, id);
      const about =
        thing.subject?.kind === 'character' || thing.subject?.passage
          ? { ...thing.subject, card: contents }
          : thing.subject;
      step.subject = nameOf(db, thing);
      return handouts.insert(db, { ...thing, subject: about, characterId }).id;
    },
  ),

  'handout.takeBack': command(
    label('handout taken back', 'la reprise du document'),
    z.object({ id: rowId }),
    ({ db, step }, { id }) => {
      step.subject = nameOf(db, handouts.get(db, id));
      handouts.delete(db, id);
    },
  ),

  'whisper.list': query(z.object({ characterId: rowId }), ({ db }, { characterId }) =>
    whispersWith(db, characterId),
  ),

  'whisper.heard': query(noInput, ({ db }) => latestHeard(db)),

  'whisper.send': command(
    label('whisper', 'le chuchotement'),
    z.object({ characterId: rowId, text: whisperText }),
    (context, { characterId, text }) =>
      whisper(context, playerCharacter(context.db, characterId), { text, fromPlayer: false }),
  ),
};
