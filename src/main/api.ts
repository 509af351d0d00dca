import { merged } from '@shared/merged';
import type { InputOf, ValueOf } from './campaign/operation';
import { campaignOperations } from './campaign/operations';
import { exportOperations } from './transfer/export/operations';
import { importOperations } from './transfer/import/operations';
import { packOperations } from './transfer/pack/operations';
import { rulesFileOperations } from './transfer/rules-file';
import { vaultOperations } from './transfer/vault/operations';
import { archiveOperations } from './workspace/archive-operations';
import { forecastingOperations } from './workspace/forecast/operations';
import { workspaceOperations } from './workspace/operations';
import { phoneOperations } from './workspace/phones/operations';
import { safetyOperations } from './workspace/safety/operations';

/** Everything that a window can ask for. The renderer's `call` takes its types from this map. */
export const api = merged(
  campaignOperations,
  importOperations,
  exportOperations,
  vaultOperations,
  packOperations,
  rulesFileOperations,
  archiveOperations,
  forecastingOperations,
  safetyOperations,
  phoneOperations,
  workspaceOperations,
);

export type Name = keyof typeof api;
export type Input<Of extends Name> = InputOf<(typeof api)[Of]>;
export type Value<Of extends Name> = ValueOf<(typeof api)[Of]>;
