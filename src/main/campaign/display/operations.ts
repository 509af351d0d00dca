import { z } from 'zod';
import { noInput } from '@shared/inputs';
import { refuse } from '@shared/problems';
import { notes } from '../notes/notes';
import { suggestLinks } from '../notes/links';
import { command, query } from '../operation';
import { pictureHash } from '../pictures/files';
import { isSecret } from '../visibility/links';
import { handoutOf, publicSideOf } from './handout';
import { playerView } from './player-view';
import { changeShown, subject, whatIsShown } from './shown';

export const displayOperations = {
  'display.state': query(noInput, ({ db }) => {
    const shown = whatIsShown(db);
    return { blank: shown.blank, showing: handoutOf(db, shown) !== null };
  }),

  /** For the GM's window: exactly what the players' own is sent. */
  'display.preview': query(noInput, ({ db }) => playerView(db)),

  /** What is still secret comes last, so that a hurried Enter does not give it away. */
  'display.suggestions': query(z.object({ typed: z.string().max(40) }), ({ db }, { typed }) =>
    suggestLinks(db, typed, subject.shape.kind.exclude(['session']).options)
      .map((link) => ({ ...link, secret: isSecret(db, link) }))
      .sort((a, b) => Number(a.secret) - Number(b.secret)),
  ),

  'display.show': command(null, subject, ({ db }, shown) => {
    // The one slip that cannot be undone, so it takes two gestures.
    if (shown.kind === 'note' && notes.get(db, shown.id).secret) refuse('display.secretNote');
    if (!publicSideOf(db, shown)) refuse(shown.kind === 'session' ? 'display.noRecap' : 'row.missing');
    changeShown(db, { subject: shown, picture: null, blank: false });
  }),

  'display.showPicture': command(null, z.object({ hash: pictureHash }), ({ db }, { hash }) => {
    if (!db.get('SELECT 1 FROM picture WHERE hash = ?', hash)) refuse('row.missing');
    changeShown(db, { subject: null, picture: hash, blank: false });
  }),

  /** Back to the world, the fight and the tasks. */
  'display.clear': command(null, noInput, ({ db }) => {
    changeShown(db, { subject: null, picture: null });
  }),

  'display.blank': command(null, z.object({ blank: z.boolean() }), ({ db }, { blank }) => {
    changeShown(db, { blank });
  }),
};
