import { z } from 'zod';
import { dangers, defaultSampling, mostRounds, mostRuns, type Premises } from '@shared/campaign/forecast';
import { rowId } from '@shared/inputs';
import { attempt, type Problem } from '@shared/problems';
import { fightWithId, positionOf } from '@main/campaign/forecast/position';
import { premisesOf } from '@main/rules/forecast/premises';
import { onWorkspace } from '../operation';
import type { Workspace } from '../workspace';
import type { Question } from './messages';

/** Up to this many combatants, a fight gets all its runs. A crowd gets fewer, and takes no longer. */
const smallCast = 20;
const roughThrift = 20;

/** `parts` are what it was read from. The window follows them itself, so that no key waits for a forecast. */
export type Foreseen<Value> = { parts: string[] } & (({ problem: null } & Value) | { problem: Problem });

const whichFight = z.object({
  fightId: rowId.optional(),
  /** Counts in the party that a fight's card brings as it starts it. */
  asStarted: z.boolean().default(false),
});

async function foresee<Value>(
  { campaign, preferences }: Workspace,
  { fightId, asStarted }: z.infer<typeof whichFight>,
  answer: (question: Question, premises: Premises, parts: string[]) => Promise<Value>,
): Promise<Foreseen<Value>> {
  const { value: read, parts } = campaign.read(() =>
    attempt(() => {
      const position = positionOf(campaign.db, fightWithId(campaign.db, fightId), asStarted);
      return { position, premises: premisesOf(position) };
    }),
  );
  if (!read.ok) return { parts, problem: read.problem };
  const { position, premises } = read.value;
  const runs = 100 * Math.round((defaultSampling.runs / 100) * Math.min(1, smallCast / premises.combatants));
  const sampling = { ...defaultSampling, runs, tactics: preferences.tactics };
  return { parts, problem: null, ...(await answer({ position, sampling }, premises, parts)) };
}

const goal = z.union([
  z.object({ danger: z.enum(dangers) }),
  z.object({ rounds: z.int().min(1).max(mostRounds) }),
]);

/** By default, of the fight on the Table. Each is refused as cancelled if the fight changes meanwhile. */
export const forecastingOperations = {
  'forecast.get': onWorkspace(
    whichFight.extend({
      runs: z.int().min(1).max(mostRuns).optional(),
      /** A first figure will do, unless the full one is at hand. */
      rough: z.boolean().default(false),
    }),
    async (workspace, { runs, rough, ...fight }) => {
      // A window asks for a rough figure only once it has painted.
      if (!rough) await workspace.forecaster.rested();
      return foresee(workspace, fight, async ({ position, sampling }, premises, parts) => {
        const { forecaster } = workspace;
        const full = { position, sampling: { ...sampling, runs: runs ?? sampling.runs } };
        const first = {
          position,
          sampling: { ...sampling, runs: Math.ceil(full.sampling.runs / roughThrift) },
        };
        const forecast = forecaster.known(full) ?? (await forecaster.ask(rough ? first : full, parts));
        return { premises, forecast, final: forecast.runs === full.sampling.runs };
      });
    },
  ),

  'forecast.tune': onWorkspace(
    whichFight.extend({ goal, ownSheets: z.boolean().default(false) }),
    (workspace, { goal, ownSheets, ...fight }) =>
      foresee(workspace, fight, (question, _, parts) =>
        workspace.forecaster.ask({ ...question, wanted: { goal, ownSheets } }, parts),
      ),
  ),
};
