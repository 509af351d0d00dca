import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve, sep } from 'node:path';
import Database from 'better-sqlite3';

/*
 * SQLite opens its files on Windows without FILE_SHARE_DELETE, so nothing can rename, replace or delete one, or a
 * folder that holds one, until it is closed. This gives a process the same rule on any system.
 */

const connections = new Set<Database.Database>();

export const windowsLock = { on: true };
let emulated = false;

function refuseIfOpen(syscall: string, paths: unknown[]) {
  for (const connection of connections) {
    if (!connection.open) connections.delete(connection);
    if (!connection.open || !windowsLock.on) continue;
    const file = resolve(connection.name) + sep;
    const path = paths.find((given) => file.startsWith(resolve(String(given)) + sep));
    if (!path) continue;
    const message = `EBUSY: Windows cannot ${syscall} ${path} while SQLite has ${connection.name} open`;
    throw Object.assign(new Error(message), { code: 'EBUSY', errno: -4082, syscall, path });
  }
}

export function emulateWindowsLock() {
  if (emulated) return;
  emulated = true;
  // A connection is noticed at its first use: the constructor cannot be replaced for those who import it.
  for (const use of ['prepare', 'pragma', 'exec', 'serialize', 'backup']) {
    const run = Database.prototype[use];
    Database.prototype[use] = function (...args: unknown[]) {
      if (!this.memory) connections.add(this);
      return run.apply(this, args);
    };
  }
  for (const [name, paths] of Object.entries({ rename: 2, rm: 1, unlink: 1 })) {
    const [now, later] = [fs[`${name}Sync`], fs.promises[name]];
    fs[`${name}Sync`] = (...args: unknown[]) => {
      refuseIfOpen(name, args.slice(0, paths));
      return now(...args);
    };
    fs.promises[name] = async (...args: unknown[]) => {
      refuseIfOpen(name, args.slice(0, paths));
      return later(...args);
    };
  }
  syncBuiltinESMExports();
}
