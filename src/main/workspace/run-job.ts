import { setImmediate } from 'node:timers/promises';
import { refuse } from '@shared/problems';
import { commit } from '@main/campaign/dispatch';
import type { Job, JobContext } from '@main/transfer/job';
import type { Workspace } from './workspace';

/** In milliseconds. A window that heard of every page would have no time left for the Table. */
const betweenReports = 100;

let jobsStarted = 0;

interface Watch extends Pick<JobContext, 'progress'> {
  refuseIfCancelled: () => void;
}

/** Shows `work` to the GM with its progress, and lets it be cancelled. It needs no open campaign. */
export async function withProgress<Value>(
  workspace: Workspace,
  work: (watch: Watch) => Promise<Value>,
): Promise<Value> {
  const { push } = workspace.surroundings;
  const id = ++jobsStarted;
  const state = { cancelled: false };
  let reported = -Infinity;

  function refuseIfCancelled(): void {
    if (state.cancelled) refuse('operation.cancelled');
  }

  async function progress(done: number, total: number): Promise<void> {
    if (performance.now() - reported >= betweenReports) {
      reported = performance.now();
      push({ type: 'progress', job: id, done, total });
    }
    await setImmediate();
    refuseIfCancelled();
  }

  workspace.jobs.set(id, state);
  try {
    return await work({ progress, refuseIfCancelled });
  } finally {
    workspace.jobs.delete(id);
    push({ type: 'finished', job: id });
  }
}

export function runJob(workspace: Workspace, job: Job, input: unknown): Promise<unknown> {
  return withProgress(workspace, async ({ progress, refuseIfCancelled }) => {
    const { host, chance } = workspace.surroundings;
    const { openCampaign } = workspace;
    const { file } = openCampaign;
    const context: JobContext = {
      db: file.db,
      now: chance.now(),
      host,
      progress,
      uploaded: (id) => workspace.uploads.get(id),
      commit(label, run) {
        refuseIfCancelled();
        const { value, parts } = commit(file, chance, label, run);
        workspace.changed(parts);
        return value;
      },
      backUp: () => openCampaign.backUp('import'),
    };
    try {
      return await job.run(context, input);
    } catch (error) {
      // Its campaign was closed under it.
      if (!file.db.connection.open) refuse('operation.cancelled');
      throw error;
    }
  });
}
