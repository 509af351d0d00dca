import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';

/** Reads every page: about a second for 100 MB. */
export function isWhole(path: string): boolean {
  let connection: Database.Database | undefined;
  try {
    connection = new Database(path, { readonly: true });
    return connection.pragma('quick_check', { simple: true }) === 'ok';
  } catch {
    return false;
  } finally {
    connection?.close();
  }
}

// As text, so that the same worker runs from the sources and from the bundle.
const checker = `
  const { parentPort, workerData } = require('node:worker_threads');
  const connection = new (require(workerData.library))(workerData.path, { readonly: true });
  const verdict = connection.pragma('integrity_check', { simple: true });
  connection.close();
  parentPort.postMessage(verdict);
`;

/** On another thread, which leaves time to compare the indexes with their tables too. */
export async function isWholeInBackground(path: string): Promise<boolean> {
  try {
    const library = createRequire(import.meta.url).resolve('better-sqlite3');
    const worker = new Worker(checker, { eval: true, execArgv: [], workerData: { library, path } });
    const [verdict] = (await once(worker, 'message')) as [string];
    return verdict === 'ok';
  } catch {
    // Either the file is too damaged to check, or the thread could not start. This tells which.
    return isWhole(path);
  }
}
