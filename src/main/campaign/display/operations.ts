import { z } from 'zod';
import { noInput, rowId, share } from '@shared/inputs';
import { refuse } from '@shared/problems';
import { notes } from '../notes/notes';
import { suggestLinks } from '../notes/links';
import { noteAsDrawn, noteLine, passageAt } from '../notes/playing';
import { command, query } from '../operation';
import { checkStored, pictureHash } from '../pictures/files';
import { isSecret } from '../visibility/links';
import { handoutOf, publicSideOf } from './handout';
import { playerView } from './player-view';
import { changeShown, subject, whatIsShown } from './shown';

const side = share.min(0.001);
const framing = z.object({ x: share, y: share, width: side, height: side });

export const displayOperations = {
  'display.state': query(noInput, ({ db }) => {
    const shown = whatIsShown(db);
    const { blank, beside, subject } = shown;
    const pictureId = subject?.kind === 'picture' ? subject.id : null;
    return { blank, showing: handoutOf(db, shown) !== null, pictureId, beside };
  }),

  /** For the GM's window: exactly what the players' own is sent. */
  'display.preview': query(noInput, ({ db }) => playerView(db)),

  /** What is still secret comes last, so that a hurried Enter does not give it away. */
  'display.suggestions': query(z.object({ typed: z.string().max(40) }), ({ db }, { typed }) =>
    suggestLinks(db, typed, subject.shape.kind.exclude(['session', 'known']).options)
      .map((link) => ({ ...link, secret: link.kind !== 'picture' && isSecret(db, link) }))
      .sort((a, b) => Number(a.secret) - Number(b.secret)),
  ),

  'display.show': command(
    null,
    subject.extend({ framing: framing.optional() }),
    ({ db }, { framing = null, ...shown }) => {
      // The one slip that cannot be undone, so it takes two gestures.
      if (shown.kind === 'note' && notes.get(db, shown.id).secret) refuse('display.secretNote');
      if (shown.kind === 'known' && !publicSideOf(db, shown)) refuse('known.nothing');
      if (!publicSideOf(db, shown)) refuse(shown.kind === 'session' ? 'display.noRecap' : 'row.missing');
      changeShown(db, { subject: shown, picture: null, framing, blank: false });
    },
  ),

  /** Text to read aloud is written for the players, even in a GM-only note. */
  'display.showPassage': command(null, noteLine, ({ db }, input) => {
    const { id, text } = noteAsDrawn(db, input);
    const passage = passageAt(text, input.line);
    changeShown(db, { subject: { kind: 'note', id, passage }, picture: null, blank: false });
  }),

  'display.showPicture': command(null, z.object({ hash: pictureHash }), ({ db }, { hash }) => {
    checkStored(db, hash);
    changeShown(db, { subject: null, picture: hash, blank: false });
  }),

  /** Does nothing once something else is shown: the last of a pan may come that late. */
  'display.frame': command(
    null,
    z.object({ pictureId: rowId, framing }),
    ({ db }, { pictureId, framing }) => {
      const { subject } = whatIsShown(db);
      if (subject?.kind === 'picture' && subject.id === pictureId) changeShown(db, { framing });
    },
  ),

  'display.beside': command(null, z.object({ beside: z.boolean() }), ({ db }, { beside }) => {
    changeShown(db, { beside });
  }),

  /** Back to the world, the fight and the tasks. */
  'display.clear': command(null, noInput, ({ db }) => {
    changeShown(db, { subject: null, picture: null });
  }),

  'display.blank': command(null, z.object({ blank: z.boolean() }), ({ db }, { blank }) => {
    changeShown(db, { blank });
  }),
};
