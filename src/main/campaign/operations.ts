import { merged } from '@shared/merged';
import type { CampaignFile } from '@main/storage/campaign-file';
import { askOperations } from './asks/operations';
import { belongingOperations } from './belongings/operations';
import { barOperations } from './command-bar/operations';
import { correctionOperations } from './corrections/operations';
import { dispatch, type Chance } from './dispatch';
import { displayOperations } from './display/operations';
import { fightOperations } from './fights/operations';
import { firstStepsOperations } from './first-steps/operations';
import { forecastOperations } from './forecast/operations';
import { handoutOperations } from './handouts/operations';
import { historyOperations } from './history';
import { hopOperations } from './hop/operations';
import { houseRuleOperations } from './house-rules/operations';
import { inventionOperations } from './invention/operations';
import { journalOperations } from './journal/operations';
import { tableJournalOperations } from './journal/table';
import { advanceOperations } from './ledger/advances';
import { kitOperations } from './kits/operations';
import { ledgerCorrections } from './ledger/corrections';
import { ledgerOperations } from './ledger/operations';
import { ownSkillOperations } from './ledger/own-skills';
import { libraryOperations } from './library/operations';
import { becomingOperations } from './notes/becoming';
import { noteOperations } from './notes/operations';
import type { InputOf, ValueOf } from './operation';
import { pictureOperations } from './pictures/files';
import { planOperations } from './plans/operations';
import { placeOperations } from './places/operations';
import { randomTableOperations } from './random-tables/operations';
import { reminderOperations } from './reminders/operations';
import { rollOperations } from './rolls/operations';
import { conditionOperations } from './roster/condition-operations';
import { rosterOperations } from './roster/operations';
import { searchOperations } from './search/operations';
import { sessionEndOperations } from './session-end/operations';
import { sessionOperations } from './sessions/operations';
import { looseEndOperations } from './stays/loose-ends';
import { stayOperations } from './stays/operations';
import { taskOperations } from './tasks/operations';
import { worldLogOperations } from './world-log/operations';
import { timeOperations } from './world-time/operations';
import { settingOperations } from './worlds/campaign-operations';
import { worldOperations } from './worlds/operations';

/** Every query and command on an open campaign. */
export const campaignOperations = merged(
  historyOperations,
  pictureOperations,
  libraryOperations,
  journalOperations,
  settingOperations,
  houseRuleOperations,
  worldOperations,
  stayOperations,
  looseEndOperations,
  sessionOperations,
  rosterOperations,
  firstStepsOperations,
  conditionOperations,
  ledgerOperations,
  ledgerCorrections,
  ownSkillOperations,
  advanceOperations,
  belongingOperations,
  timeOperations,
  noteOperations,
  becomingOperations,
  planOperations,
  randomTableOperations,
  kitOperations,
  inventionOperations,
  searchOperations,
  rollOperations,
  taskOperations,
  fightOperations,
  forecastOperations,
  barOperations,
  correctionOperations,
  sessionEndOperations,
  hopOperations,
  placeOperations,
  reminderOperations,
  worldLogOperations,
  tableJournalOperations,
  displayOperations,
  askOperations,
  handoutOperations,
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
