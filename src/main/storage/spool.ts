import { randomUUID } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refuse } from '@shared/problems';
import { blameFile, withFile } from './file-problems';

/** Bytes that may be too many for memory, and can be read more than once. */
export interface Source {
  readonly size: number;
  chunks(): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** A file as it is being made. It is read once. */
export type Chunks = AsyncIterable<Uint8Array | string>;

/** Small enough to be parsed between two of the GM's gestures. */
const chunkSize = 256 * 2 ** 10;
const heldInMemory = 16 * 2 ** 20;

export function bytesSource(bytes: Uint8Array): Source {
  return {
    size: bytes.length,
    *chunks() {
      for (let start = 0; start < bytes.length; start += chunkSize)
        yield bytes.subarray(start, start + chunkSize);
    },
  };
}

/** It loses its name at once, so the system takes it back however Paravent ends. */
async function namelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `paravent-${randomUUID()}`);
  const file = await open(path, 'ax+', 0o600);
  await rm(path);
  return file;
}

/** Keeps a file on its way in or out: its start in memory, and the rest in the system's temporary folder. */
export class Spool implements Source {
  size = 0;
  #held: Uint8Array[] = [];
  #file: FileHandle | undefined;
  /** Keeps the writes in order. Once one has failed, so does all that follows. */
  #written: Promise<void> = Promise.resolve();
  #closed = false;

  static async of(chunks: Chunks): Promise<Spool> {
    const spool = new Spool();
    try {
      for await (const chunk of chunks) await spool.add(chunk);
      return spool;
    } catch (error) {
      await spool.close();
      throw error;
    }
  }

  add(chunk: Uint8Array | string): Promise<void> {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    this.size += bytes.length;
    if (this.size <= heldInMemory) this.#held.push(bytes);
    else this.#written = this.#written.then(() => this.#write(bytes));
    return this.#written;
  }

  async #write(bytes: Uint8Array): Promise<void> {
    try {
      this.#file ??= await namelessFile();
      await this.#file.appendFile(bytes);
    } catch (error) {
      throw blameFile(tmpdir(), error);
    }
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    await this.#written;
    for (const bytes of this.#held) yield* bytesSource(bytes).chunks();
    for (let position = 0; ;) {
      if (this.#closed) refuse('operation.cancelled');
      const read = await this.#file?.read(Buffer.allocUnsafe(chunkSize), 0, chunkSize, position);
      if (!read?.bytesRead) return;
      position += read.bytesRead;
      yield read.buffer.subarray(0, read.bytesRead);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#held = [];
    await this.#written.catch(() => undefined);
    await this.#file?.close();
  }
}

export async function* chunksAt(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* createReadStream(path, { highWaterMark: chunkSize });
  } catch (error) {
    throw blameFile(path, error);
  }
}

/** Lends `use` the file at `path`, which may be a pipe. */
export async function withSource<Value>(
  path: string,
  use: (source: Source) => Promise<Value>,
): Promise<Value> {
  const stats =
    withFile(path, () => statSync(path, { throwIfNoEntry: false })) ?? refuse('file.missing', { path });
  if (stats.isFile()) return use({ size: stats.size, chunks: () => chunksAt(path) });
  const spool = await Spool.of(chunksAt(path));
  return use(spool).finally(() => spool.close());
}

/** The first `length` bytes, or all of a shorter source. */
export async function startOf(source: Source, length: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source.chunks()) {
    chunks.push(chunk);
    if ((size += chunk.length) >= length) break;
  }
  return Buffer.concat(chunks, Math.min(size, length));
}
