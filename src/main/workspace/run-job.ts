import { setImmediate } from 'node:timers/promises';
import { refuse } from '@shared/problems';
import { commit } from '@main/campaign/dispatch';
import type { Job, JobContext } from '@main/transfer/job';
import type { Workspace } from './workspace';

/** In milliseconds. A window that heard of every page would have no time left for the Table. */
const betweenReports = 100;

let jobsStarted = 0;

export async function runJob(workspace: Workspace, job: Job, input: unknown): Promise<unknown> {
  const { host, chance, push } = workspace.surroundings;
  const { keeper } = workspace;
  const { file } = keeper;
  const id = ++jobsStarted;
  const state = { cancelled: false };
  let reported = -Infinity;
  const context: JobContext = {
    db: file.db,
    now: chance.now(),
    host,
    async progress(done, total) {
      if (performance.now() - reported >= betweenReports) {
        reported = performance.now();
        push({ type: 'progress', job: id, done, total });
      }
      await setImmediate();
      if (state.cancelled) refuse('operation.cancelled');
    },
    commit(label, run) {
      if (state.cancelled) refuse('operation.cancelled');
      const { value, parts } = commit(file, chance, label, run);
      workspace.changed(parts);
      return value;
    },
    backUp: () => keeper.backUp('import'),
  };
  workspace.jobs.set(id, state);
  try {
    return await job.run(context, input);
  } catch (error) {
    // Its campaign was closed under it.
    if (!file.db.connection.open) refuse('operation.cancelled');
    throw error;
  } finally {
    workspace.jobs.delete(id);
    push({ type: 'finished', job: id });
  }
}
