import { appendFileSync, renameSync, statSync } from 'node:fs';
import { inspect } from 'node:util';

export type Log = (error: unknown) => void;

const largestLog = 1024 * 1024;

/** Never throws: it is what the handlers of last resort call. */
export function logTo(path: string): Log {
  return (error) => {
    const line = `${new Date().toISOString()} ${typeof error === 'string' ? error : inspect(error)}\n`;
    try {
      const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
      if (size > largestLog) renameSync(path, `${path}.old`);
      appendFileSync(path, line);
    } catch {
      console.error(line);
    }
  };
}
