import { z } from 'zod';
import { noInput } from '@shared/inputs';
import { command, query } from '../operation';
import { pictureHash } from '../pictures';
import { changeShown, subject, whatIsShown } from './shown';

export const displayOperations = {
  'display.state': query(noInput, ({ db }) => whatIsShown(db)),

  'display.show': command(null, subject, ({ db }, shown) => {
    changeShown(db, { subject: shown, picture: null, blank: false });
  }),

  'display.showPicture': command(null, z.object({ hash: pictureHash }), ({ db }, { hash }) => {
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
