import type { EventEmitter } from 'node:events';

/**
 * JSON, except that it keeps what Electron's IPC keeps and a socket would lose: `undefined`, NaN and Infinity.
 * These two also run in the page, and may use nothing from outside themselves.
 */
export function pack(value: unknown): unknown {
  if (value === undefined) return {};
  if (typeof value === 'number') return { number: String(value) };
  if (Array.isArray(value)) return Array.from(value, pack);
  if (value === null || typeof value !== 'object') return value;
  if (String(value) !== '[object Object]') throw new Error(`Only JSON may cross the bridge, not ${value}`);
  return { entries: pack(Object.entries(value)) };
}

export function unpack(packed) {
  if (Array.isArray(packed)) return packed.map(unpack);
  if (packed === null || typeof packed !== 'object') return packed;
  if ('number' in packed) return Number(packed.number);
  return packed.entries && Object.fromEntries(unpack(packed.entries));
}

type Channel = EventEmitter & { send?: (message: object, sent: (error: Error | null) => void) => unknown };

/** Lets a process and its child call each other's functions. */
export function connect(channel: Channel, functions: Record<string, (...args: never[]) => unknown>) {
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let calls = 0;
  // Either side may end while the other has something to say.
  const send = (message: object) => channel.send!(message, () => undefined);

  channel.on('message', async ({ id, name, args, value, error }) => {
    if (name) {
      try {
        send({ id, value: await functions[name]!(...(args as never[])) });
      } catch (thrown) {
        send({ id, error: String(thrown) });
      }
    } else {
      if (error) waiting.get(id)!.reject(new Error(error));
      else waiting.get(id)!.resolve(value);
      waiting.delete(id);
    }
  });
  channel.on('disconnect', () => {
    for (const { reject } of waiting.values()) reject(new Error('The other process has ended'));
  });

  return (name: string, ...args: unknown[]) => {
    const answer = Promise.withResolvers<unknown>();
    waiting.set(++calls, answer);
    send({ id: calls, name, args });
    return answer.promise;
  };
}
