import type { Character } from '@shared/campaign/characters';
import { noInput } from '@shared/inputs';
import { label } from '@shared/language/lang';
import type { Db } from '@main/storage/db';
import { command, query } from '../operation';
import { theParty } from '../roster/characters';
import { lastEndedSession } from '../sessions/sessions';
import { theCampaign, updateCampaign } from '../worlds/campaign';

export interface FirstSteps {
  party: Pick<Character, 'id' | 'name' | 'portrait' | 'colour'>[];
  rolled: boolean;
  planned: boolean;
}

/** Read from what the campaign holds, so a step counts however it was taken. A GM who has ended a session needs none. */
function firstSteps(db: Db): FirstSteps | null {
  if (theCampaign(db).firstStepsSkipped || lastEndedSession(db)) return null;
  const party = theParty(db).map(({ id, name, portrait, colour }) => ({ id, name, portrait, colour }));
  const rolled = db.has('SELECT 1 FROM roll');
  const planned = db.has("SELECT 1 FROM note WHERE kind = 'plan'");
  return party.length > 0 && rolled && planned ? null : { party, rolled, planned };
}

export const firstStepsOperations = {
  'firstSteps.get': query(noInput, ({ db }) => firstSteps(db)),

  'firstSteps.skip': command(
    label('skipping the first steps', 'le retrait des premiers pas'),
    noInput,
    ({ db }) => {
      updateCampaign(db, { firstStepsSkipped: true });
    },
  ),
};
