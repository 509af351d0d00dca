import * as fc from 'fast-check';
import { beforeEach, expect, onTestFinished } from 'vitest';
import { Db } from '@main/storage/db';
import { missedByReach } from './explained';
import { removeScratchFolders } from './scratch';
import { emulateWindowsLock } from './windows-lock';

// The same cases on every run. `SEED=123 npm test` tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026) });

// The first to be registered runs last: by then, the test has closed its files.
beforeEach(() => onTestFinished(removeScratchFolders));

emulateWindowsLock();

// A table that `parts.ts` does not see in a statement would leave answers stale, so every statement that any test
// runs is held against SQLite's own plan. Test files share a process, and this file runs before each.
if (!('explained' in Db.prototype)) {
  const explained = new Set<string>();
  Object.assign(Db.prototype, { explained });
  for (const how of ['all', 'get', 'run']) {
    const execute = Db.prototype[how];
    Db.prototype[how] = function (sql: string, ...values: unknown[]) {
      if (!explained.has(sql)) {
        expect(missedByReach(this.connection, sql, values), `tables missed in: ${sql}`).toEqual([]);
        explained.add(sql);
      }
      return execute.call(this, sql, ...values);
    };
  }
}
