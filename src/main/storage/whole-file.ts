import { createHash, randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { open } from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { refuse, Refusal } from '@shared/problems';
import { blameFile, concerns, systemCodeOf, withFile } from './file-problems';
import type { Chunks } from './spool';

/*
 * How every file reaches the disk: all of it goes into a temporary file beside the target, which is synced and then
 * renamed. Whatever fails, the target is either the earlier file or the new one, and the failure is a refusal.
 */

/** A temporary file is named after its writer, since a synced folder also shows those of other computers. */
const computer = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const temporaryName = /^\.paravent-(\w{8})-(\d+)-\w{8}\.partial(-journal)?$/;
const abandonedAfter = 24 * 3_600_000;

/** In milliseconds. Windows refuses a rename while an antivirus, an indexer or a sync tool holds either file. */
const renamePauses = [10, 20, 50, 100, 200, 300, 400];
const ownerWrites = 0o200;

/** For what some systems and disks do not allow, and a whole file does not depend on. */
export function ifAllowed(act: () => void): void {
  try {
    act();
  } catch (error) {
    if (!systemCodeOf(error)) throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCodeOf(error) !== 'ESRCH';
  }
}

/** Removes the temporary files that a killed Paravent left in `folder`. */
export function clearAbandoned(folder: string): void {
  ifAllowed(() => {
    for (const name of fs.readdirSync(folder)) {
      const [, writer, pid] = temporaryName.exec(name) ?? [];
      if (!writer) continue;
      const path = join(folder, name);
      const killed = writer === computer && !isRunning(Number(pid));
      if (killed || Date.now() - fs.statSync(path).mtimeMs > abandonedAfter) fs.rmSync(path, { force: true });
    }
  });
}

function sync(path: string, flags: 'r' | 'r+'): void {
  const descriptor = fs.openSync(path, flags);
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** An empty file beside `path`, until it is finished or discarded. */
export class TemporaryFile {
  readonly path: string;
  readonly #given: string;
  /** Where a symbolic link leads, so that the link stays one. */
  readonly #target: string;
  /** Whose owner and mode the finished file takes. */
  readonly #model: fs.Stats;

  constructor(path: string) {
    const earlier = fs.statSync(path, { throwIfNoEntry: false });
    if (earlier && !earlier.isFile()) refuse('file.unreachable', { path });
    this.#given = path;
    this.#target = earlier ? fs.realpathSync(path) : path;
    const folder = dirname(this.#target);
    clearAbandoned(folder);
    this.path = join(
      folder,
      `.paravent-${computer}-${process.pid}-${randomBytes(4).toString('hex')}.partial`,
    );
    fs.writeFileSync(this.path, '', { flag: 'wx', mode: earlier ? 0o600 : 0o666 });
    this.#model = earlier ?? fs.statSync(this.path);
  }

  /** `target` is for a file whose name depends on what went into it. It is in the same folder. */
  finish(target = this.#target): void {
    const { mode, uid, gid } = this.#model;
    sync(this.path, 'r+');
    ifAllowed(() => fs.chownSync(this.path, uid, gid));
    ifAllowed(() => fs.chmodSync(this.path, mode));
    this.#rename(target);
    ifAllowed(() => sync(dirname(this.#target), 'r'));
  }

  #rename(target: string): void {
    for (const pause of [...renamePauses, 0]) {
      try {
        fs.renameSync(this.path, target);
        return;
      } catch (error) {
        const held = /^(EPERM|EACCES|EBUSY)$/.test(systemCodeOf(error)) && this.#model.mode & ownerWrites;
        if (!held) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
      }
    }
    refuse('file.busy', { path: this.#given });
  }

  /** The GM knows only the name that they gave. */
  blame(error: unknown): unknown {
    if (!(error instanceof Refusal) || !concerns(error.problem, this.path))
      return blameFile(this.#given, error);
    return new Refusal({
      ...error.problem,
      details: { ...error.problem.details, path: this.#given },
    });
  }

  discard(): void {
    for (const path of [this.path, `${this.path}-journal`]) ifAllowed(() => fs.rmSync(path, { force: true }));
  }
}

/** `fill` writes the empty file whose path it is given, and closes it. If it throws, `path` stays as it was. */
export function fillWholeSync<Value>(path: string, fill: (temporary: string) => Value): Value {
  const temporary = withFile(path, () => new TemporaryFile(path));
  try {
    const value = fill(temporary.path);
    temporary.finish();
    return value;
  } catch (error) {
    throw temporary.blame(error);
  } finally {
    temporary.discard();
  }
}

/** The same, while play goes on: for chunks that are streamed, a copy, or a database that SQLite builds. */
export async function fillWhole<Value>(
  path: string,
  fill: (temporary: string) => Promise<Value>,
): Promise<Value> {
  const temporary = withFile(path, () => new TemporaryFile(path));
  try {
    const value = await fill(temporary.path);
    // The long wait for the disk happens here, on another thread, and leaves `finish` nothing to wait for.
    const handle = await open(temporary.path, 'r+');
    await handle.sync().finally(() => handle.close());
    temporary.finish();
    return value;
  } catch (error) {
    throw temporary.blame(error);
  } finally {
    temporary.discard();
  }
}

export function writeWhole(path: string, contents: Uint8Array | string): void {
  fillWholeSync(path, (temporary) => fs.writeFileSync(temporary, contents));
}

/** In bytes. With much more waiting for the disk, a command's own sync could queue behind it. */
export const syncEvery = 8 * 2 ** 20;

/** As `writeWhole`, for contents that may be too many for memory. */
export function streamWhole(path: string, contents: Uint8Array | Chunks): Promise<void> {
  return fillWhole(path, async (temporary) => {
    const file = await open(temporary, 'a');
    let unsynced = 0;
    try {
      for await (const chunk of contents instanceof Uint8Array ? [contents] : contents) {
        await file.appendFile(chunk);
        if ((unsynced += chunk.length) < syncEvery) continue;
        await file.datasync();
        unsynced = 0;
      }
    } finally {
      await file.close();
    }
  });
}
