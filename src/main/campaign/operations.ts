import { merged } from '@shared/merged';
import type { CampaignFile } from '@main/storage/campaign-file';
import { dispatch, type Chance } from './dispatch';
import { displayOperations } from './display/operations';
import { fightOperations } from './fights/operations';
import { historyOperations } from './history';
import { journalOperations } from './journal/operations';
import { noteOperations } from './notes/operations';
import type { InputOf, ValueOf } from './operation';
import { ledgerOperations } from './roster/ledger-operations';
import { pictureOperations } from './pictures';
import { barOperations } from './play/bar';
import { correctionOperations } from './play/corrections';
import { eveningOperations } from './play/evening';
import { hopOperations } from './play/hop';
import { tableJournalOperations } from './play/table-journal';
import { rollOperations } from './rolls/operations';
import { conditionOperations } from './roster/condition-operations';
import { rosterOperations } from './roster/operations';
import { sessionOperations } from './sessions/operations';
import { taskOperations } from './tasks/operations';
import { worldOperations } from './worlds/operations';
import { rulebookOperations } from './worlds/rulebook-operations';

/** Every query and command on an open campaign. */
export const campaignOperations = merged(
  historyOperations,
  pictureOperations,
  journalOperations,
  rulebookOperations,
  worldOperations,
  sessionOperations,
  rosterOperations,
  conditionOperations,
  ledgerOperations,
  noteOperations,
  rollOperations,
  taskOperations,
  fightOperations,
  barOperations,
  correctionOperations,
  eveningOperations,
  hopOperations,
  tableJournalOperations,
  displayOperations,
);

type Operations = typeof campaignOperations;

export type Play = <Name extends keyof Operations>(
  name: Name,
  input: InputOf<Operations[Name]>,
) => ValueOf<Operations[Name]>;

/** Plays on a campaign with no window, exactly as a window would. A refusal is thrown. */
export function playOn(file: CampaignFile, chance: Chance): Play {
  return (name, input) => dispatch(file, chance, campaignOperations[name], input).value as never;
}
